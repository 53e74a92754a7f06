import { join } from "node:path";
import { expect, it } from "vitest";
import { draftsAt } from "./import-support.ts";

async function rowsOf(name) {
  const drafts = await draftsAt(join(import.meta.dirname, "fixtures/saved", name), { currency: "EUR" });
  return drafts.map(({ offer, problems }) =>
    offer ? [offer.title, offer.price.amount, offer.available] : problems[0].code,
  );
}

it("reads a spreadsheet's prices, and does not offer its total for sale", async () => {
  expect(await rowsOf("with-total.csv")).toEqual([
    ["Desk", "1234.50", undefined],
    ["Lamp", "125.00", undefined],
    "total_row",
  ]);
});

it("keeps a product together when its handle is in two Unicode forms", async () => {
  expect((await rowsOf("shopify-mixed-accents.csv")).slice(0, 2)).toEqual([
    ["Mug - Small", "12.00", false],
    ["Mug - Large", "15.00", true],
  ]);
});

it("reads a keyword typed in full-width letters", async () => {
  expect((await rowsOf("full-width.jsonl"))[0]).toEqual(["Tent", "200.00", true]);
});
