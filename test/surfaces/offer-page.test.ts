import { expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { fromNow } from "../support/clock.ts";
import { ok } from "../support/http.ts";
import { publish, publishMany, usd } from "../support/offers.ts";
import { visit } from "./page.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);
await ok(admin, "setCurrencyRates", { base: "USD", date: fromNow(0).slice(0, 10), rates: { EUR: "0.5" } });

/** The page of an offer, beside others of its reference at these prices. */
async function pageBeside(others, price, query = "") {
  const reference = `R1-${crypto.randomUUID().slice(0, 8)}`;
  const prices = [price, ...others.map(usd)];
  const [id] = await publishMany(
    seller,
    prices.map((each) => ({ reference, price: each })),
  );
  return visit(`/offers/${id}${query}`);
}

const OTHERS = [1000, 2000, 3000, 4000, 5000];

it.each([
  [500, "below"],
  [2500, "within"],
  [900_000, "above"],
])("says in words and in a drawing that %i is %s the usual range", async (amount, position) => {
  const page = await pageBeside(OTHERS, usd(amount));
  const verdict = `This price is ${position} the usual range.`;
  expect(page.words).toContain(`${verdict} The guide rests on 5 other offers of the same reference.`);
  expect(page.words).toContain("not what anything sold for");
  expect(await page.all(".price-scale")).toMatchObject([
    { "aria-label": `The middle half ask $2,000 to $4,000, and the median is $3,000. ${verdict}` },
  ]);
  expect(await (await page.follow("See the comparable offers")).texts(".tile")).toHaveLength(6);
});

it("gives no figure and no verdict with too few to compare", async () => {
  const page = await pageBeside(OTHERS.slice(1), usd(500));
  expect(page.words).toContain("Too few offers are enough like this one");
  expect(page.words).not.toMatch(/usual range|Median|comparable/);
  expect(await page.all(".price-scale")).toEqual([]);
});

it("marks no price for an offer that has none, and draws equal prices", async () => {
  const unpriced = await pageBeside(OTHERS, null);
  expect(unpriced.words).toContain("$2,000 to $4,000");
  expect(unpriced.words).not.toMatch(/This price is|This offer/);
  const equal = await pageBeside(Array(5).fill(700), usd(700));
  expect(await equal.all(".price-scale circle")).toMatchObject([{ cx: "50.0%" }]);
});

it("keeps to the visitor's currency, or says that it cannot", async () => {
  const page = await pageBeside(OTHERS, usd(2500), "?price_currency=eur");
  expect(await page.texts(".price")).toEqual(["$2,500 about €1,250"]);
  expect(page.words).toContain("€1,000 to €2,000");
  for (const currency of ["JPY", "bucks"]) {
    const { status, words } = await pageBeside(OTHERS, usd(2500), `?price_currency=${currency}`);
    expect(status).toBe(200);
    expect(words).toContain(`no recent exchange rate to show this price in “${currency}”`);
    expect(words).toContain("$2,000 to $4,000");
  }
});

it("shows what was read from the title apart from what the seller gave", async () => {
  const fields = { title: "Rose gold pilot, no papers", attributes: { diameter_mm: 40 } };
  const page = await visit(`/offers/${(await publish(seller, fields)).public_id}`);
  expect(await page.texts(".stack > .facts dd")).toEqual(["Testmark", "40 mm"]);
  expect((await page.texts(".inferred .facts div")).sort()).toEqual(["Case materialRose gold", "PapersNo"]);
  expect((await visit(`/offers/${(await publish(seller)).public_id}`)).words).not.toContain(
    "Read from the title",
  );
});
