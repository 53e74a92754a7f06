import { beforeAll, describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { call, ORIGIN, ok, send, usageOf, verdict } from "../support/http.ts";
import { publish, publishMany, usd, watch } from "../support/offers.ts";

let seller = null;
let defy = null;
let inYen = null;
let onRequest = null;

const idsIn = ({ products }) => products.map(({ id }) => id);
const codesIn = ({ messages }) => messages.map(({ code }) => code);
const search = (request) => ok(undefined, "searchCatalog", request);

beforeAll(async () => {
  seller = await newSeller(await newAdministrator());
  [defy, inYen, onRequest] = await publishMany(seller, [
    {
      sku: "PRIVATE-SKU",
      title: "Zenith Defy",
      brand: "Zenith",
      condition: "good",
      description: "Serviced last spring",
      price: usd("19.99"),
      images: ["https://img.example/é.jpg?s[w]=1", "https://img.example/back.jpg"],
    },
    {
      title: "Zenith poster",
      brand: "Zenith",
      category: "prints",
      price: { amount: "1500", currency: "JPY" },
    },
    { title: "Zenith tourbillon", brand: "Zenith", price: null },
  ]);
});

describe("the profile", () => {
  it("may be cached, and leads to both transports", async () => {
    const { body, headers } = await send("GET", "/.well-known/ucp");
    expect(headers.get("Cache-Control")).toBe("public, max-age=60");
    expect(body.ucp.services["dev.ucp.shopping"]).toMatchObject([
      { transport: "rest", endpoint: `${ORIGIN}/ucp` },
      { transport: "mcp", endpoint: `${ORIGIN}/ucp/mcp` },
    ]);
  });
});

describe("search", () => {
  it("gives an offer as one product with one variant, and nothing private", async () => {
    const answer = await search({ query: "defy" });
    const price = { amount: 1999, currency: "USD" };
    expect(answer.products).toMatchObject([
      {
        id: defy,
        description: { plain: "Serviced last spring" },
        price_range: { min: price, max: price },
        media: [
          { url: "https://img.example/%C3%A9.jpg?s%5Bw%5D=1" },
          { url: "https://img.example/back.jpg" },
        ],
        variants: [{ id: defy, price }],
        metadata: { brand: "Zenith", condition: "good" },
      },
    ]);
    const [{ url, metadata }] = answer.products;
    expect(metadata.actions).toEqual((await send("GET", url)).body.actions);
    expect(JSON.stringify(answer)).not.toMatch(/PRIVATE-SKU|seller_id/);
  });

  it("fills each page, though every other offer has no price", async () => {
    const mixed = Array.from({ length: 210 }, (_, n) => ({ brand: "Paged", price: n % 2 ? null : usd(n) }));
    const priced = (await publishMany(seller, mixed)).filter((_, n) => n % 2 === 0);
    expect((await search({ query: "paged" })).products).toHaveLength(10);

    const first = await search({ query: "paged", pagination: { limit: 5000 } });
    const last = await search({ query: "paged", pagination: { cursor: first.pagination.cursor } });
    expect(first.products).toHaveLength(100);
    expect(last.pagination).toEqual({ has_next_page: false, total_count: 105 });
    expect([...idsIn(first), ...idsIn(last)].sort()).toEqual(priced.sort());
  });

  it("reads a price filter in minor units of the shopper's currency", async () => {
    const within = (price, currency) =>
      search({ query: "zenith", filters: { price }, context: { currency } });
    expect(idsIn(await within({ min: 1999, max: 1999 }, "USD"))).toEqual([defy]);
    expect(idsIn(await within({ max: 1998 }, "USD"))).toEqual([]);
    expect(idsIn(await within({ min: 1500, max: 1500 }, "JPY"))).toEqual([inYen]);
    expect(codesIn(await within({ max: 5000 }))).toEqual(["currency_assumed", "other_currencies"]);
    expect(idsIn(await within({}, "EUR")).sort()).toEqual([defy, inYen].sort());
  });

  it("filters by category, and names a filter that it did not apply", async () => {
    const answer = await search({ filters: { categories: ["Prints"], size: "L" }, signals: {} });
    expect(idsIn(answer)).toEqual([inYen]);
    expect(answer.messages).toMatchObject([
      { code: "filter_ignored", content: expect.stringContaining("size") },
    ]);
    expect((await search({ query: "zenith", filters: { categories: [] } })).products).toHaveLength(2);
  });

  it.each([
    [{}],
    [{ query: " ", filters: { categories: [], price: {}, size: "L" }, context: { currency: "USD" } }],
    [{ query: "zenith", pagination: { cursor: "stale" } }],
    [{ filters: { price: { min: 2, max: 1 } } }],
    [{ filters: { price: { max: 19.99 } } }],
  ])("refuses %j", async (request) => {
    expect(verdict(await call(undefined, "searchCatalog", request))).toBe("400 invalid_request");
  });
});

describe("lookup", () => {
  it("keeps the order, gives each product once and points to each miss, in one round trip", async () => {
    const answer = await call(undefined, "lookupCatalog", {
      ids: [inYen, onRequest, defy, inYen, "nothing"],
    });
    expect(idsIn(answer.body)).toEqual([inYen, defy]);
    expect(answer.body.products[1].variants[0].inputs).toEqual([{ id: defy, match: "exact" }]);
    expect(answer.body.messages.map(({ path }) => path)).toEqual(["$.ids[1]", "$.ids[4]"]);
    expect(usageOf(answer).calls).toBe(1);
    expect(usageOf(answer).read).toBeLessThan(50);
  });

  it("applies filters as search does", async () => {
    const request = { ids: [inYen, defy], filters: { categories: ["watches"] } };
    expect(idsIn(await ok(undefined, "lookupCatalog", request))).toEqual([defy]);
  });

  it("takes at most 100 ids", async () => {
    const ask = (count) => call(undefined, "lookupCatalog", { ids: Array(count).fill(defy) });
    expect([verdict(await ask(100)), verdict(await ask(101))]).toEqual(["200", "400 invalid_request"]);
  });
});

describe("one product", () => {
  it("has its title for a description when the seller wrote none", async () => {
    const { product } = await ok(undefined, "getProduct", { id: inYen });
    expect(product.description).toEqual({ plain: "Zenith poster" });
  });

  it("is UCP's not_found when unknown, unpriced, a draft or past its expiry", async () => {
    const draft = await ok(seller, "createOffer", watch());
    const overdue = await publish(seller, { expires_at: fromNow(HOUR_MS) });
    travel(HOUR_MS);
    for (const id of ["nothing", onRequest, draft.public_id, overdue.public_id]) {
      const answer = await ok(undefined, "getProduct", { id });
      expect([answer.ucp.status, codesIn(answer), answer.product]).toEqual([
        "error",
        ["not_found"],
        undefined,
      ]);
    }
  });
});

describe("over MCP", () => {
  async function rpc(method, params) {
    const headers = { "Content-Type": "application/json", Accept: "application/json" };
    return (await send("POST", "/ucp/mcp", { headers, body: { jsonrpc: "2.0", id: 1, method, params } }))
      .body;
  }
  const meta = { "ucp-agent": { profile: `${ORIGIN}/agent-profile` } };

  it("lists UCP's three tools, each taking meta and catalog", async () => {
    const { tools } = (await rpc("tools/list")).result;
    expect(tools.map(({ name }) => name).sort()).toEqual(["get_product", "lookup_catalog", "search_catalog"]);
    for (const tool of tools) expect(Object.keys(tool.inputSchema.properties)).toEqual(["meta", "catalog"]);
  });

  it("answers as REST does", async () => {
    for (const [name, operation, catalog] of [
      ["search_catalog", "searchCatalog", { query: "zenith" }],
      ["lookup_catalog", "lookupCatalog", { ids: [defy, "nothing"] }],
      ["get_product", "getProduct", { id: "nothing" }],
    ]) {
      const { result } = await rpc("tools/call", { name, arguments: { meta, catalog } });
      expect(result.structuredContent).toEqual(await ok(undefined, operation, catalog));
    }
  });

  it("makes bad input a tool error that names the field", async () => {
    const { result } = await rpc("tools/call", { name: "lookup_catalog", arguments: { meta, catalog: {} } });
    expect([result.isError, result.content[0].text]).toEqual([true, expect.stringContaining("ids")]);
  });
});
