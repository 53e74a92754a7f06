import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, SECOND_MS, travel } from "../support/clock.ts";
import { allPages, call, ok, runCron, send, usageOf, verdict } from "../support/http.ts";
import { idsOf, publish, publishMany, usd, watch } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());

const search = (input) => ok(undefined, "searchOffers", input);
const titles = async (input) => (await search(input)).items.map(({ title }) => title);
const codes = ({ notices }) => notices.map(({ code }) => code);

describe("text", async () => {
  await publishMany(seller, [
    { title: "Saxonia Thin", brand: "A. Lange & Söhne" },
    { title: "USB-C dock", category: "cables" },
    { title: "Don't panic", category: "books" },
    { title: "Salt AND pepper", category: "books" },
    { title: "セイコー腕時計 自動巻き" },
    { title: "24時 計測" },
    { title: "Ｗｅｉß Größe™" },
    { title: `Long ${"w".repeat(200)}` },
    { title: "Free attribute", attributes: { clasp: "butterfly" } },
  ]);

  it.each([
    ["lange sohne saxonia", ["Saxonia Thin"]],
    ["LANGE&SÖHNE", ["Saxonia Thin"]],
    ["usb-c", ["USB-C dock"]],
    ["usbc", ["USB-C dock"]],
    ["don’t", ["Don't panic"]],
    ["dont", ["Don't panic"]],
    ["AND", ["Salt AND pepper"]],
    ['xyzzy" OR "plugh', []],
    ["salt\0pepper", ["Salt AND pepper"]],
    ["時計", ["セイコー腕時計 自動巻き"]],
    ["ｾｲｺｰ", ["セイコー腕時計 自動巻き"]],
    ["計時", []],
    ["weiss grosse", ["Ｗｅｉß Größe™"]],
    ["w".repeat(200), [`Long ${"w".repeat(200)}`]],
    ["butterfly", ["Free attribute"]],
    ["every_offer", []],
  ])("%j finds %j", async (q, expected) => {
    expect(await titles({ q })).toEqual(expected);
  });

  it.each(['"', "*", "\0", "(-:"])("%j holds no word, and the answer says so", async (q) => {
    expect(codes(await search({ q }))).toEqual(["no_search_words"]);
  });

  it("shortens an endless query, and says so", async () => {
    const answer = await search({ q: "saxonia ".repeat(900) });
    expect([answer.total, ...new Set(codes(answer))]).toEqual([1, "query_shortened"]);
  });

  it("ranks a reference, then a title that holds it, then names, then the rest", async () => {
    const offers = [
      { title: "Exact", reference: "95.9000.670/51.R790" },
      { title: "Ref.95 9000 670-51 R790 in a title" },
      { title: "Named", model: "95.9000.670/51.R790" },
      { title: "Described", description: "Looks like a 95.9000.670/51.R790." },
    ];
    await publishMany(seller, offers);
    for (const q of ["95.9000.670/51.R790", "95900067051r790"]) {
      const found = await allPages(undefined, "searchOffers", { q, limit: 1 });
      expect(found.map(({ title }) => title)).toEqual(offers.map(({ title }) => title));
      expect((await search({ q })).total).toBe(4);
    }
  });
});

describe("filters, sorts and facets", async () => {
  const category = ["watches"];
  const brand = ["Grid"];
  const rows = Array.from({ length: 90 }, (_, n) => ({
    brand: "Grid",
    title: n % 2 ? "Odd one" : "Even one",
    price:
      n % 10 === 0 ? null : { amount: ((n % 30) * 33.33).toFixed(2), currency: n % 9 === 1 ? "EUR" : "USD" },
    condition: n % 3 ? "very_good" : "new",
    location: { country: ["DE", "GB", "JP"][n % 3], locality: n < 5 ? "Zürich" : null },
    attributes: {
      year: 1960 + n,
      diameter_mm: 36 + (n % 9) / 2,
      movement: n % 4 ? "automatic" : "Manual winding",
      box: n < 7,
    },
  }));
  const ids = await publishMany(seller, rows);
  const dollars = ({ price }) => (price?.currency === "USD" ? Number(price.amount) : Number.NaN);

  it.each([
    [{ country: ["de", "JP"] }, (row) => row.location.country !== "GB"],
    [
      { condition: ["Very good"], q: "odd" },
      (row) => row.condition === "very_good" && row.title === "Odd one",
    ],
    [{ locality: ["ZURICH"] }, (row) => row.location.locality],
    [
      { movement: ["manual"], box: [true] },
      ({ attributes }) => attributes.box && attributes.movement !== "automatic",
    ],
    [{ year_min: 1989, year_max: 2011 }, ({ attributes: { year } }) => year >= 1989 && year <= 2011],
    [{ diameter_min: 38.5 }, ({ attributes }) => attributes.diameter_mm >= 38.5],
    [{ diameter_max: 38.499 }, ({ attributes }) => attributes.diameter_mm < 38.5],
    [{ price_min: 99.99, price_max: 366.63 }, (row) => dollars(row) >= 99.99 && dollars(row) <= 366.63],
    [{ price_min: 100 }, (row) => dollars(row) >= 100],
    [{ price_max: 1e20, currency: ["eur"] }, (row) => row.price?.currency === "EUR"],
    [{ exclude: "odd manual" }, (row) => row.title === "Even one" && row.attributes.movement === "automatic"],
    [{ model: ["?"] }, () => false],
  ])("%j", async (filter, fits) => {
    const expected = ids.filter((_, n) => fits(rows[n]));
    const answer = await search({ ...filter, brand, category, limit: 100 });
    expect(idsOf(answer.items).sort()).toEqual(expected.sort());
    expect([answer.total, answer.total_is_exact]).toEqual([expected.length, true]);
  });

  it.each(["relevance", "newest"])("pages through %s with each offer once", async (sort) => {
    const found = await allPages(undefined, "searchOffers", { q: "grid", sort, limit: 7 });
    expect(idsOf(found)).toEqual(ids.toReversed());
  });

  it.each([
    ["price_asc", 1],
    ["price_desc", -1],
  ])("pages through %s in one currency, with the unpriced last", async (sort, sign) => {
    const found = await allPages(undefined, "searchOffers", { brand, sort, limit: 4 });
    const priced = rows.map(dollars).filter((amount) => amount >= 0);
    expect(found.map(dollars)).toEqual([
      ...priced.sort((a, b) => sign * (a - b)),
      ...Array(9).fill(Number.NaN),
    ]);
    expect(new Set(idsOf(found)).size).toBe(found.length);
    expect((await search({ brand, sort })).total).toBe(found.length);
  });

  it("says which currency it assumed, and links to what that left out", async () => {
    const answer = await search({ brand, price_max: 50 });
    expect(codes(answer)).toEqual(["currency_assumed", "other_currencies"]);
    const others = (await send("GET", answer.notices[1].url)).body;
    expect(others.total).toBe(rows.filter(({ price }) => price?.currency === "EUR").length);
    expect(codes(await search({ q: "saxonia", price_max: 5000, currency: ["USD"] }))).toEqual([]);
  });

  it.each([{ q: "odd" }, { category }, {}])(
    "gives facets of %j whose links find what they count",
    async (input) => {
      const { facets } = await search({ ...input, facets: "condition,country,currency,movement,box,brand" });
      expect(facets.country.map(({ value }) => value)).toEqual(expect.arrayContaining(["DE", "GB", "JP"]));
      for (const { count, url } of Object.values(facets).flat())
        expect((await send("GET", url)).body.total).toBe(count);
    },
  );

  it("refuses what it cannot mean", async () => {
    const { next_cursor: cursor } = await search({ brand, limit: 1 });
    for (const input of [
      { cursor, sort: "price_asc" },
      { facets: "contry" },
      { price_min: 9, price_max: 1 },
      { sort: "price_asc", currency: ["USD", "EUR"] },
    ]) {
      expect(verdict(await call(undefined, "searchOffers", input))).toBe("400 invalid_request");
    }
  });
});

describe("visibility", () => {
  it("lets no draft, paused or expired offer appear in, or shorten, a page", async () => {
    const fields = { category: "hidden", brand: "Veil" };
    const shown = await publishMany(seller, Array(3).fill(fields));
    await publishMany(seller, Array(5).fill({ ...fields, price: usd(1), expires_at: fromNow(DAY_MS) }));
    await ok(seller, "createOffer", watch(fields));
    await ok(seller, "pauseOffer", { public_id: (await publish(seller, fields)).public_id });
    travel(DAY_MS);
    for (const step of [() => {}, runCron]) {
      await step();
      for (const input of [{ q: "veil" }, { category: ["hidden"] }, { brand: ["veil"], sort: "price_asc" }]) {
        const page = await search({ ...input, limit: 3, facets: "brand" });
        expect(idsOf(page.items).sort()).toEqual(shown.toSorted());
        expect(page).toMatchObject({
          total: 3,
          next_cursor: null,
          facets: { brand: [{ value: "Veil", count: 3 }] },
        });
      }
    }
  });

  it("names a brand by its commonest spelling", async () => {
    for (const brand of ["ACME!!!", "Acme", "Acme"]) await publish(seller, { category: "anvils", brand });
    expect((await search({ category: ["anvils"], facets: "brand" })).facets.brand).toMatchObject([
      { value: "Acme", count: 3 },
    ]);
  });

  it("follows an edit at once", async () => {
    const { public_id } = await publish(seller, { title: "Beforehand" });
    await ok(seller, "updateOffer", { public_id, title: "Afterwards", price: usd(7) });
    expect(await titles({ q: "beforehand", sort: "price_asc" })).toEqual([]);
    expect(await titles({ q: "afterwards", sort: "price_asc", price_max: 7 })).toEqual(["Afterwards"]);
  });

  it("keeps an answer for 15 seconds, unless asked for a fresh one", async () => {
    const cached = (headers) =>
      call(undefined, "searchOffers", { q: "ephemeral" }, { cached: true, headers });
    const first = await cached();
    await publish(seller, { title: "Ephemeral" });
    const second = await cached();
    expect([second.body.total, usageOf(second).calls]).toEqual([0, 0]);
    expect(second.headers.get("Cache-Control")).toBe("public, max-age=2");
    expect((await cached({ "If-None-Match": first.headers.get("ETag") })).status).toBe(304);
    expect((await search({ q: "ephemeral" })).total).toBe(1);
    travel(16 * SECOND_MS);
    expect((await cached()).body.total).toBe(1);
  });
});

describe("a large catalog", async () => {
  const ids = await publishMany(
    seller,
    Array.from({ length: 1100 }, (_, n) => ({
      category: "bulk-goods",
      title: "Bulk",
      brand: [null, "Ünï/code & Co", "UNICODE CO", "雑貨屋"][n % 4],
      location: { country: n % 2 ? "FR" : "IT" },
    })),
  );

  it("bounds counting, except with facets or for a whole category", async () => {
    const bounded = await call(undefined, "searchOffers", { q: "bulk" });
    expect(bounded.body).toMatchObject({ total: 1000, total_is_exact: false });
    expect(usageOf(bounded).calls).toBe(1);
    expect(await search({ q: "bulk", facets: "country" })).toMatchObject({
      total: 1100,
      total_is_exact: true,
    });
    expect(await search({ category: ["bulk-goods"] })).toMatchObject({ total: 1100, total_is_exact: true });
  });

  it("is reached by links alone: each offer once by brand and once by country", async () => {
    const { categories } = (await send("GET", "/catalog/index.json")).body;
    const { brands, countries } = (
      await send("GET", categories.find(({ name }) => name === "bulk-goods").url)
    ).body;
    expect(brands.map(({ count }) => count)).toEqual([275, 550, 275]);
    for (const listings of [brands, countries]) {
      const found = [];
      for (const listing of listings) {
        for (let next = listing; next; ) {
          const { body } = await send("GET", next.url);
          found.push(...idsOf(body.items));
          next = body.next;
        }
      }
      expect(found.sort()).toEqual(ids.toSorted());
    }
  });
});
