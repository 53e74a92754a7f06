import { expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { fromNow, HOUR_MS, SECOND_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { allPages, call, ok, runCron, send, verdict } from "../support/http.ts";
import { publish, usd, watch } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());

const onSale = (price, regular, lastsMs = HOUR_MS) => ({
  price: usd(price),
  sale: { regular_price: usd(regular), ends_at: fromNow(lastsMs) },
});
const pricesIn = (items) => items.map(({ price }) => Number(price.amount));

it("gives the regular price from the sale's end, the same before cron and after", async () => {
  const brand = "Bargain";
  const { public_id } = await publish(seller, { brand, ...onSale(50, 200) });
  await publish(seller, { brand, ...onSale(60, 400, 3 * HOUR_MS) });
  for (const price of [100, 300]) await publish(seller, { brand, price: usd(price) });
  const found = async (search) =>
    pricesIn(await allPages(undefined, "searchOffers", { brand, limit: 1, ...search }));
  expect(await found({ sort: "price_asc" })).toEqual([50, 60, 100, 300]);

  travel(HOUR_MS);
  for (const step of [() => {}, runCron]) {
    await step();
    expect((await ok(undefined, "getOffer", { public_id })).price.amount).toBe("200.00");
    expect(await ok(seller, "getMyOffer", { public_id })).toMatchObject({
      price: { amount: "200.00" },
      sale: null,
    });
    expect(await found({ sort: "price_asc" })).toEqual([60, 100, 200, 300]);
    expect(await found({ sort: "price_desc", price_max: 250 })).toEqual([200, 100, 60]);
    expect(await found({ price_max: 70 })).toEqual([60]);
    expect(await found({ price_min: 150, price_max: 250 })).toEqual([200]);
    expect((await ok(undefined, "searchOffers", { brand, price_max: 70 })).total).toBe(1);
    const listing = await send("GET", "/catalog/watches/brands/bargain/index.json");
    expect(pricesIn(listing.body.items)).not.toContain(50);
    const { products } = await ok(undefined, "lookupCatalog", { ids: [public_id] });
    expect(products[0].price_range.min.amount).toBe(20_000);
  }
  expect(await rows("select price_minor from offers where public_id = ?", public_id)).toEqual([
    { price_minor: 20_000 },
  ]);
});

it("ends a sale in a cached search too", async () => {
  await publish(seller, { brand: "Fleeting", ...onSale(5, 9, 10 * SECOND_MS) });
  const cached = async () =>
    pricesIn((await ok(undefined, "searchOffers", { brand: "Fleeting" }, { cached: true })).items);
  expect(await cached()).toEqual([5]);
  travel(10 * SECOND_MS);
  expect(await cached()).toEqual([9]);
});

it("keeps a sale whose price is restated, and clears it for another price", async () => {
  const { public_id, sale } = await publish(seller, onSale(5, 9));
  expect((await ok(seller, "updateOffer", { public_id, price: usd(5) })).sale).toEqual(sale);
  expect((await ok(seller, "updateOffer", { public_id, price: usd(6) })).sale).toBeNull();
});

it("refuses a sale with no price, or with one in another currency", async () => {
  for (const price of [null, { amount: "5", currency: "EUR" }])
    expect(verdict(await call(seller, "createOffer", watch({ ...onSale(5, 9), price })))).toBe(
      "400 invalid_request",
    );
});
