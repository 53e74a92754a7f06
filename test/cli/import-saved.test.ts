import { join } from "node:path";
import { expect, it } from "vitest";
import { fileAt } from "../../src/cli/import/file.ts";
import { openXlsx } from "../../src/market/import/formats/xlsx.ts";
import { draftOffer } from "../../src/market/import/rows/offer.ts";
import { openSource } from "../../src/market/import/rows/source.ts";

async function rowsOf(name) {
  const { table, layout } = await openSource(fileAt(join(import.meta.dirname, "fixtures/saved", name)), {
    openWorkbook: openXlsx,
  });
  const rows = [];
  for await (const row of table.rows()) {
    const { offer, problems } = draftOffer(row, { layout, defaults: { currency: "EUR" } });
    rows.push(offer ? [offer.title, offer.price.amount, offer.available] : problems[0].code);
  }
  return rows;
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
