import { expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { call, ok, send, usageOf, verdict } from "../support/http.ts";
import { idsOf, publish, publishMany, usd, watch } from "../support/offers.ts";
import { priced, setRates } from "../support/rates.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);
const guideFor = (public_id, input) => ok(undefined, "getPriceGuide", { public_id, ...input });
const listAt = (fields, amounts) =>
  publishMany(
    seller,
    amounts.map((amount) => ({ ...fields, price: usd(amount) })),
  );

it("gives the quartiles of the other offers with that reference, and a link to them", async () => {
  const alike = { brand: "Quartile", model: "One", reference: "AB-123" };
  const others = await listAt({ ...alike, reference: "ab 123" }, [100, 200, 300, 500, 800, 1300]);
  await listAt({ ...alike, reference: "AB-1234" }, [1]);
  await listAt({ ...alike, brand: "Another" }, [1]);
  await listAt({ ...alike, category: "straps" }, [1]);
  const [own] = await listAt(alike, [9000]);

  // Of six prices, the quartiles are a quarter of the way from 200 to 300, and three quarters from 500 to 800.
  const guide = await guideFor(own);
  expect(guide).toMatchObject({
    basis: "reference",
    count: 6,
    currency: "USD",
    low: "225.00",
    median: "400.00",
    high: "725.00",
    price: "9000.00",
    position: "above",
    note: expect.stringContaining("asking prices"),
    notices: [],
  });
  expect(idsOf((await send("GET", guide.url)).body.items)).toEqual([...others, own]);
});

it("counts the quartiles themselves as typical", async () => {
  const alike = { brand: "Position", reference: "P1" };
  await listAt(alike, [100, 200, 300, 400, 500]);
  const { public_id } = await publish(seller, alike);
  const positions = [];
  for (const price of [usd(199.99), usd(200), usd(400), usd(400.01), null]) {
    await ok(seller, "updateOffer", { public_id, price });
    positions.push((await guideFor(public_id)).position);
  }
  expect(positions).toEqual(["below", "typical", "typical", "above", null]);
});

it("falls back on the model, and on nothing with fewer than five", async () => {
  const alike = { brand: "Fallback", model: "Diver", reference: "D1" };
  const [own] = await listAt(alike, [250, 100, 240, 300, 360]);
  expect(await guideFor(own)).toMatchObject({
    basis: null,
    count: 4,
    low: null,
    median: null,
    high: null,
    position: null,
    url: null,
  });
  await listAt({ ...alike, reference: "D2" }, [900]);
  expect(await guideFor(own)).toMatchObject({ basis: "model", count: 5, median: "300.00" });
});

it("gives no guide by a model with many offers whose prices are far apart", async () => {
  const [own] = await listAt({ brand: "Family", model: "Wide" }, [
    250,
    ...Array(4).fill([100, 240, 300, 361, 900]).flat(),
  ]);
  expect(await guideFor(own)).toMatchObject({
    basis: null,
    count: 20,
    median: null,
    notices: [{ code: "prices_vary" }],
  });
});

it("takes no placeholder for a reference or a model", async () => {
  for (const placeholder of ["N/A", "-", "Unknown", "0", "Does not apply"]) {
    const [own] = await listAt(
      { brand: "Blank", reference: placeholder, model: placeholder },
      [1, 2, 3, 4, 5, 6],
    );
    expect(await guideFor(own), placeholder).toMatchObject({ basis: null, count: 0 });
  }
});

it("rests only on live offers that have a price, and answers only for a public one", async () => {
  const alike = { brand: "Live", reference: "L1" };
  const [own, sold] = await listAt(alike, [1, 1, 100, 200, 300, 400, 500]);
  await ok(seller, "markOfferSold", { public_id: sold });
  await ok(seller, "createOffer", watch(alike));
  await publish(seller, { ...alike, price: null });
  await publish(seller, { ...alike, expires_at: fromNow(DAY_MS) });
  travel(2 * DAY_MS);
  expect(await guideFor(own)).toMatchObject({ count: 5, median: "300.00" });
  expect(verdict(await call(undefined, "getPriceGuide", { public_id: sold }))).toBe("404 not_found");
});

it("reads no more than the newest 1,000", async () => {
  const [own] = await listAt(
    { brand: "Many", reference: "M1" },
    Array.from({ length: 1500 }, (_, n) => n),
  );
  const answer = await call(undefined, "getPriceGuide", { public_id: own });
  expect(answer.body).toMatchObject({ count: 1000, median: "999.50" });
  expect(usageOf(answer).calls).toBe(2);
  expect(usageOf(answer).read).toBeLessThan(4000);
});

it("converts, and names the currencies that it could not", async () => {
  await setRates(admin, { USD: "1.25", JPY: "160" });
  const prices = ["300 EUR", "100 EUR", "250 USD", "48000 JPY", "500 USD", "500 EUR", "1 CHF"];
  const ids = await publishMany(
    seller,
    prices.map((text) => ({ brand: "Mixed", reference: "X1", price: priced(text) })),
  );
  expect(await guideFor(ids[0])).toMatchObject({
    count: 5,
    currency: "EUR",
    low: "200.00",
    median: "300.00",
    high: "400.00",
    notices: [{ code: "other_currencies", message: expect.stringContaining("CHF") }],
  });
  expect(await guideFor(ids[0], { price_currency: "JPY" })).toMatchObject({
    median: "48000",
    price: "48000",
    position: "typical",
  });
  expect(await guideFor(ids[6], { price_currency: "EUR" })).toMatchObject({
    count: 6,
    price: null,
    position: null,
  });
});
