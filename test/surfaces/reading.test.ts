import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { BICYCLES } from "../support/categories.ts";
import { ok, send } from "../support/http.ts";
import { idsOf, publish, publishMany } from "../support/offers.ts";
import { daysAgo, priced, setRates } from "../support/rates.ts";
import { newWant } from "../support/wants.ts";

// Each way in reads a buyer's words as search does.

const REQUEST = "steel Panerai Luminor, 2018 or newer, with box and papers, under 5,500 euros";

const admin = await newAdministrator();
const seller = await newSeller(admin);
await setRates(admin, { USD: "1.25" });
await ok(admin, "setCategory", BICYCLES);

const panerai = (title, price) => ({ brand: "Panerai", title: `Panerai ${title}`, price: priced(price) });
const LISTED = [
  panerai("Luminor Steel 2020 Box & Papers", "6000 USD"),
  panerai("Luminor Steel 2020 Box & Papers", "7000 USD"),
  panerai("Luminor Steel 2015 Box & Papers", "3000 EUR"),
  panerai("Luminor Steel 2020 Box, No Papers", "4000 EUR"),
  panerai("Radiomir Steel 2020 Box & Papers", "5000 USD"),
  panerai("Luminor Titanium", "1000 CHF"),
];
const [right, , old, noPapers, near, inFrancs] = await publishMany(seller, LISTED);
const searched = await ok(undefined, "searchOffers", { q: REQUEST });

it("search finds the one offer, and the one that is near", () => {
  expect([idsOf(searched.items), idsOf(searched.near_matches)]).toEqual([[right], [near]]);
});

describe("UCP", () => {
  const search = (request) => ok(undefined, "searchCatalog", request);
  const idsIn = (products) => products.map(({ id }) => id);
  const codesIn = ({ messages }) => messages.map(({ code }) => code);

  it("reads `query`, and keeps near matches apart", async () => {
    const answer = await search({ query: REQUEST });
    expect([idsIn(answer.products), answer.understood]).toEqual([[right], searched.understood]);
    expect(answer.near_matches).toMatchObject([{ id: near, missing: searched.near_matches[0].missing }]);
  });

  it("reads `context.intent` alone as the query", async () => {
    expect(idsIn((await search({ context: { intent: REQUEST } })).products)).toEqual([right]);
  });

  it("filters by the conditions of an intent, and only ranks by its other words", async () => {
    const { products } = await search({
      query: "panerai",
      context: { intent: "a radiomir with papers under 5500 euros" },
    });
    expect(products[0].id).toBe(near);
    expect(idsIn(products).sort()).toEqual([right, old, near].sort());
  });

  it("lets a filter win over an intent, and says so", async () => {
    const context = { currency: "EUR", intent: "under 9000" };
    const answer = await search({ query: "luminor", filters: { price: { max: 300_000 } }, context });
    expect([idsIn(answer.products), codesIn(answer)]).toEqual([
      [old],
      expect.arrayContaining(["overridden"]),
    ]);
  });

  it("takes a bare budget in `context.currency`", async () => {
    const answer = await search({ query: "luminor under 4000", context: { currency: "EUR" } });
    expect(idsIn(answer.products).sort()).toEqual([old, noPapers].sort());
    expect(answer.understood).toMatchObject({ price_max: 4000, price_currency: "EUR" });
    expect(codesIn(answer)).not.toContain("currency_assumed");
  });

  it("converts in all three calls, and leaves the price as it was asked", async () => {
    const request = { filters: { price: { min: 480_000, max: 480_000 } }, context: { currency: "EUR" } };
    const expected = {
      id: right,
      variants: [{ price: { amount: 600_000, currency: "USD" } }],
      metadata: { converted_price: { amount: 480_000, currency: "EUR", rate_date: daysAgo(0) } },
    };
    expect((await search(request)).products).toMatchObject([expected]);
    const lookup = await ok(undefined, "lookupCatalog", { ...request, ids: [right, near, inFrancs] });
    expect(lookup.products).toMatchObject([expected]);
    expect(codesIn(lookup)).toEqual(["other_currencies", "not_found", "not_found"]);
    const { product } = await ok(undefined, "getProduct", { id: right, context: request.context });
    expect(product).toMatchObject(expected);
  });
});

describe("MCP", () => {
  async function callTool(name, input) {
    const headers = { "Content-Type": "application/json", Accept: "application/json" };
    const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } };
    return (await send("POST", "/mcp", { headers, body })).body.result;
  }

  it("answers a request as search does", async () => {
    expect(searched).toMatchObject((await callTool("search_offers", { q: REQUEST })).structuredContent);
  });

  it("lists the categories and takes their filters, but no unknown name", async () => {
    const { public_id } = await publish(seller, { category: "bike", attributes: { frame_size: 56 } });
    const { structuredContent: categories } = await callTool("list_categories", {});
    expect(categories.items[0].attributes).toEqual(BICYCLES.attributes);
    const { structuredContent: found } = await callTool("search_offers", { "attr.frame_size.min": 54 });
    expect(idsOf(found.items)).toEqual([public_id]);
    const refused = await callTool("search_offers", { frame_size: 56 });
    expect([refused.isError, refused.content[0].text]).toEqual([true, expect.stringContaining("attr.")]);
  });
});

describe("a want", () => {
  it("fires for what search finds, and never for a near match", async () => {
    const { want, fired } = await newWant(admin, { q: REQUEST });
    expect(want.understood).toEqual(searched.understood);
    expect(idsOf((await send("GET", want.url)).body.items)).toEqual([right]);
    const [first] = await publishMany(seller, LISTED);
    expect(await fired()).toEqual([first]);
  });

  it("does not correct a word that no offer holds yet, and says so", async () => {
    const { want, fired } = await newWant(admin, { q: "luminar" });
    expect(want.notices).toMatchObject([{ code: "word_not_listed" }]);
    const [, exact] = await publishMany(seller, [{ title: "Luminor" }, { title: "Luminar" }]);
    expect(await fired()).toEqual([exact]);
  });

  it("says that it cannot apply a preference or an order", async () => {
    const { want } = await newWant(admin, { q: "cheapest luminor, ideally unworn" });
    const told = want.notices.filter(({ code }) => code === "not_applied").map(({ message }) => message);
    expect(told).toEqual(
      expect.arrayContaining([expect.stringContaining("unworn"), expect.stringContaining("cheapest")]),
    );
  });
});
