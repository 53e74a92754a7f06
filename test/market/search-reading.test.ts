import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { allPages, call, ok, usageOf } from "../support/http.ts";
import { publish, publishMany, usd } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());

await publishMany(seller, [
  { title: "Reverso Classic", brand: "Jaeger-LeCoultre", model: "Reverso", reference: "Q3858520" },
  {
    title: "Royal Oak Jumbo",
    brand: "Audemars Piguet",
    model: "Royal Oak",
    reference: "15202ST.OO.1240ST.01",
  },
  { title: "Overseas Chronograph", brand: "Vacheron Constantin", model: "Overseas", price: usd(30_000) },
  { title: "Jumbo access point", brand: "Audemars Piguet", category: "routers" },
  { title: "Two spare straps", category: "accessories" },
  ...Array(25).fill({ title: "Luminor Marina", brand: "Panerai" }),
  { title: "Luminor Marian, as its seller typed it", brand: "Other" },
]);

describe("a query is read more widely, and each way is reported", () => {
  it.each([
    ["JLC reverso", ["Reverso Classic"], ["short_form"]],
    ["AP jumbo", ["Royal Oak Jumbo"], ["short_form"]],
    ["chronographs", ["Overseas Chronograph"], ["singular_or_plural"]],
    ["spare strap", ["Two spare straps"], ["singular_or_plural"]],
    ["15202", ["Royal Oak Jumbo"], []],
    ["15202st", ["Royal Oak Jumbo"], []],
    ["15202stoo", ["Royal Oak Jumbo"], ["reference_prefix"]],
    ["royal 15202st.oo.12", ["Royal Oak Jumbo"], ["reference_prefix"]],
    ["3858520", ["Reverso Classic"], []],
    ["1520", [], ["word_dropped"]],
    ["revreso", ["Reverso Classic"], ["spelling_corrected"]],
    ["vacheron oversas", ["Overseas Chronograph"], ["spelling_corrected"]],
    ["audemras piguett royal", ["Royal Oak Jumbo"], ["spelling_corrected", "spelling_corrected"]],
    ["kronograph", ["Overseas Chronograph"], ["spelling_corrected"]],
    ["cronographe", ["Overseas Chronograph"], ["spelling_corrected"]],
    ["reverso constructor", [], ["word_dropped"]],
    ["royall oak overseas", [], ["spelling_corrected", "most_words"]],
  ])("%j", async (q, titles, codes) => {
    const answer = await call(undefined, "searchOffers", { q });
    expect([
      answer.body.items.map(({ title }) => title),
      answer.body.notices.map(({ code }) => code),
    ]).toEqual([titles, codes]);
    expect([answer.body.total, usageOf(answer).calls <= 2]).toEqual([titles.length, true]);
  });
});

describe("a correction", () => {
  it("never relaxes a filter", async () => {
    const { total, near_matches, notices } = await ok(undefined, "searchOffers", {
      q: "oversas",
      country: ["DE"],
    });
    expect([total, near_matches, ...notices.map(({ code }) => code)]).toEqual([0, [], "spelling_corrected"]);
  });

  it("keeps the offer that has the word as it was typed, and puts it first", async () => {
    const { items, total } = await ok(undefined, "searchOffers", { q: "luminor marian" });
    expect([items[0].title, total]).toEqual(["Luminor Marian, as its seller typed it", 26]);
  });

  it("is made to a word to exclude, on every page", async () => {
    const found = await allPages(undefined, "searchOffers", {
      q: "jumbo or reverso",
      exclude: "acess",
      limit: 1,
    });
    expect(found.map(({ title }) => title).sort()).toEqual(["Reverso Classic", "Royal Oak Jumbo"]);
  });

  it("doubts a seller's own slip, and holds through every page and sort", async () => {
    for (const sort of ["relevance", "price_asc"]) {
      const found = await allPages(undefined, "searchOffers", { q: "panerai marian", sort, limit: 4 });
      expect(new Set(found.map(({ public_id }) => public_id)).size).toBe(25);
    }
  });

  it("comes only from offers that are listed", async () => {
    const { public_id } = await publish(seller, { title: "Tourbillon" });
    const notices = async () => (await ok(undefined, "searchOffers", { q: "turbillon" })).notices;
    expect(await notices()).toEqual([
      { code: "spelling_corrected", message: '"turbillon" was read as "tourbillon".' },
    ]);
    await ok(seller, "pauseOffer", { public_id });
    expect(await notices()).toEqual([{ code: "word_dropped", message: 'No offer holds "turbillon".' }]);
  });
});

describe("no search scans a table, or sorts an index's matches", () => {
  const filters = {
    q: "luminor pam00111",
    category: "watches",
    brand: "Panerai",
    model: "Reverso",
    reference: "Q3858520",
    condition: "new",
    country: "CH",
    region: "Jura",
    locality: "Bern",
    currency: "USD",
    price_min: 5,
    price_max: 5000,
    year_min: 1990,
    year_max: 2000,
    diameter_min: 38,
    diameter_max: 42,
    movement: "manual",
    case_material: "steel",
    bracelet_material: "steel",
    dial_color: "blue",
    gender: "women",
    box: true,
    papers: true,
    exclude: "quartz",
    facets: "brand,country",
  };

  it.each([...Object.entries(filters), ["q", "lumnior marina jumbo"]])(
    "with %s=%s, in any order",
    async (name, value) => {
      const explained = [];
      const prepare = (sql) => ({
        bind(...parameters) {
          explained.push(env.DB.prepare(`explain query plan ${sql}`).bind(...parameters));
          return env.DB.prepare(sql).bind(...parameters);
        },
      });
      const settings = { DB: { prepare, batch: (statements) => env.DB.batch(statements) } };
      for (const sort of ["relevance", "newest", "price_asc", "price_desc"])
        await ok(undefined, "searchOffers", { [name]: value, sort }, { settings });

      const plans = (await env.DB.batch(explained)).map(({ results }) => results);
      const steps = plans.flat().map(({ detail }) => detail);
      const indexScans = steps.filter((step) => step.startsWith("SCAN offers_by_"));
      expect(indexScans.length).toBeGreaterThanOrEqual(4);
      expect(indexScans.filter((step) => !/INDEX \d+:\S*M/.test(step))).toEqual([]);
      expect(
        steps.filter((step) => /^SCAN (offers|offer_counts|search_terms|principals)\b/.test(step)),
      ).toEqual([]);
      for (const plan of plans) {
        const sorted = plan
          .filter(({ detail }) => detail.includes("B-TREE FOR ORDER BY"))
          .map(({ parent }) => parent);
        expect(
          plan.filter(
            ({ detail, parent }) => detail.startsWith("SCAN offers_by_") && sorted.includes(parent),
          ),
        ).toEqual([]);
      }
    },
  );
});
