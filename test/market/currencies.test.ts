import { beforeEach, describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { titlesFound } from "../support/categories.ts";
import { allPages, call, ok, send, verdict } from "../support/http.ts";
import { idsOf, publish, publishMany } from "../support/offers.ts";
import { daysAgo, priced, setRates } from "../support/rates.ts";
import { newWant } from "../support/wants.ts";

const RATES = { USD: "1.25", JPY: "160", KWD: "0.4" };

const admin = await newAdministrator();
const seller = await newSeller(admin);
const search = (input) => ok(undefined, "searchOffers", input);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** An offer whose title is its price. */
const costing = (brand, text) => ({ brand, title: text, price: priced(text) });

beforeEach(() => setRates(admin, RATES));

describe("a price bound", async () => {
  const brand = "Bounded";
  const hundredEuros = ["100 EUR", "125 USD", "16000 JPY", "40 KWD"];
  const dearer = ["100.01 EUR", "125.01 USD", "16001 JPY", "40.004 KWD"];
  await publishMany(seller, [
    ...[...hundredEuros, ...dearer, "1 CHF"].map((text) => costing(brand, text)),
    { brand, title: "On request", price: null },
  ]);

  it("holds to the cent in every currency that has a rate", async () => {
    expect(await titlesFound({ brand, price_currency: "EUR", price_max: 100 })).toEqual(hundredEuros);
    expect(await titlesFound({ brand, price_currency: "EUR", price_min: 100.01 })).toEqual(dearer);
    expect(await titlesFound({ brand, q: "under 100 euros" })).toEqual(hundredEuros);
  });

  it("shows a converted price beside each price in another currency", async () => {
    const { items } = await search({ brand, price_currency: "EUR", price_max: 100 });
    const converted = { ...priced("100.00 EUR"), rate_date: daysAgo(0) };
    expect(Object.fromEntries(items.map((item) => [item.price.amount, item.converted_price]))).toEqual({
      "100.00": undefined,
      "125.00": converted,
      16000: converted,
      "40.000": converted,
    });
  });

  it("is in the default currency unless one is named, and says so", async () => {
    const answer = await search({ brand, price_max: 125 });
    expect([answer.total, codesOf(answer)]).toEqual([4, ["currency_assumed", "other_currencies"]]);
  });

  it("names the currencies that have no rate, and links to their offers", async () => {
    const { notices } = await search({ brand, price_currency: "EUR", price_max: 100 });
    expect(notices).toMatchObject([{ code: "other_currencies", message: expect.stringContaining("CHF") }]);
    expect((await send("GET", notices[0].url)).body.items).toMatchObject([{ title: "1 CHF" }]);
  });

  it("keeps to its own currency when the rates are stale", async () => {
    await setRates(admin, RATES, { date: daysAgo(8) });
    const answer = await search({ brand, price_currency: "EUR", price_max: 100 });
    expect([answer.total, codesOf(answer)]).toEqual([1, ["other_currencies"]]);
  });

  it("with `currency` alone converts nothing", async () => {
    const { items } = await search({ brand, currency: "USD", price_max: 125 });
    expect(items.map(({ title, converted_price }) => [title, converted_price])).toEqual([
      ["125 USD", undefined],
    ]);
    const several = { brand, currency: ["USD", "JPY"], price_max: 100 };
    expect(verdict(await call(undefined, "searchOffers", several))).toBe("400 invalid_request");
    expect(await titlesFound({ ...several, price_currency: "EUR" })).toEqual(["125 USD", "16000 JPY"]);
  });
});

describe("a price sort", async () => {
  const brand = "Sorted";
  const perEuro = { EUR: 1, USD: 1.25, JPY: 160 };
  // Many tie, within a currency and across them.
  const euros = Array.from({ length: 90 }, (_, n) => 4 * ((n * 7) % 20));
  const ids = await publishMany(seller, [
    ...euros.map((amount, n) => {
      const [currency, rate] = Object.entries(perEuro)[n % 3];
      return costing(brand, `${amount * rate} ${currency}`);
    }),
    ...Array(3).fill({ brand, price: null }),
  ]);
  const sorted = { brand, price_currency: "EUR" };

  it.each([
    ["price_asc", 1],
    ["price_asc", 7],
    ["price_desc", 7],
    ["price_desc", 90],
  ])("%s in pages of %i gives each offer once and in order, the unpriced last", async (sort, limit) => {
    const items = await allPages(undefined, "searchOffers", { ...sorted, sort, limit });
    const rising = euros.toSorted((left, right) => left - right);
    expect(
      items.map(({ converted_price, price }) => price && Number((converted_price ?? price).amount)),
    ).toEqual([...(sort === "price_asc" ? rising : rising.toReversed()), ...[null, null, null]]);
    expect(idsOf(items).sort()).toEqual(ids.toSorted());
  });

  it("gives each offer once when the rates change between pages", async () => {
    const input = { ...sorted, sort: "price_asc", limit: 30 };
    const first = await search(input);
    await setRates(admin, { ...RATES, USD: "2.5", JPY: "80" });
    const rest = await allPages(undefined, "searchOffers", { ...input, cursor: first.next_cursor });
    expect(idsOf([...first.items, ...rest]).sort()).toEqual(ids.toSorted());
  });
});

it("takes EU and EEA for countries, in a search and not in an offer", async () => {
  const brand = "Placed";
  await publishMany(
    seller,
    ["CH", "DE", "GB", "NO"].map((country) => ({ brand, title: country, location: { country } })),
  );
  expect(await titlesFound({ brand, country: "eu" })).toEqual(["DE"]);
  expect(await titlesFound({ brand, country: ["EEA", "CH"] })).toEqual(["CH", "DE", "NO"]);
  expect(await titlesFound({ brand, q: "EU seller" })).toEqual(["DE"]);
  expect(verdict(await call(seller, "createOffer", { location: { country: "EU" } }))).toBe(
    "400 invalid_request",
  );
});

describe("a want with a budget", () => {
  const list = async (brand, text) => (await publish(seller, costing(brand, text))).public_id;

  it("fires for other currencies, at the rates of the day", async () => {
    const { want, fired } = await newWant(admin, { brand: "Rated", q: "under 100 euros" });
    expect(want.understood).toEqual({ brand: ["Rated"], price_max: 100, price_currency: "EUR" });
    const [within] = [
      await list("Rated", "125 USD"),
      await list("Rated", "126 USD"),
      await list("Rated", "1 CHF"),
    ];
    expect(await fired()).toEqual([within]);
    await setRates(admin, { USD: "2" });
    const later = await list("Rated", "200 USD");
    expect(await fired()).toEqual([later]);
  });

  it("says which currencies it cannot fire for, as long as that is so", async () => {
    const { want, read } = await newWant(admin, { price_max: 100, price_currency: "EUR" });
    expect(want.notices).toMatchObject([
      { code: "other_currencies", message: expect.stringContaining("CHF") },
    ]);
    await setRates(admin, { ...RATES, CHF: "0.9" });
    expect((await read()).notices).toEqual([]);
  });

  it("keeps the default currency of the day that it was made", async () => {
    const { want, fired } = await newWant(admin, { brand: "Pinned", price_max: 100 });
    expect(want.understood.price_currency).toBe("USD");
    const settings = { DEFAULT_CURRENCY: "EUR" };
    await ok(admin, "setCategory", { slug: "kites", name: "Kites" }, { settings });
    const [within] = [await list("Pinned", "80 EUR"), await list("Pinned", "81 EUR")];
    expect(await fired(settings)).toEqual([within]);
  });

  it("with `currency` alone keeps to it", async () => {
    const { fired } = await newWant(admin, { brand: "Alone", currency: "EUR", price_max: 100 });
    const [inEuros] = [await list("Alone", "100 EUR"), await list("Alone", "1 USD")];
    expect(await fired()).toEqual([inEuros]);
  });
});
