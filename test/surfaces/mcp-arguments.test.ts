import { describe, expect, it } from "vitest";
import { exchangeEndpoint, marketEndpoint } from "../../src/surfaces/mcp/endpoints.ts";
import { operations } from "../../src/surfaces/operations.ts";
import { ucpEndpoint } from "../../src/surfaces/ucp/mcp.ts";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { send } from "../support/http.ts";
import { publish } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());
await publish(seller, { brand: "Nomos", attributes: { movement: "manual" } });

async function use(name, given, path = "/mcp") {
  const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given } };
  const answer = await send("POST", path, {
    as: seller,
    body,
    headers: { "Content-Type": "application/json" },
  });
  return JSON.parse(answer.body.result.content[0].text);
}

describe("a tool's arguments", () => {
  it.each([[""], [" "], [null], [[]], [[""]]])("take %j as absent", async (empty) => {
    const names = ["q", "brand", "country", "price_max", "sort", "cursor", "limit", "attr.movement"];
    const given = Object.fromEntries(names.map((name) => [name, empty]));
    expect(await use("search_offers", given)).toEqual(await use("search_offers", {}));
  });

  it("take a list or an object that comes as JSON text, and leave other text alone", async () => {
    const lists = { brand: '["Nomos", "Sinn"]', "attr.movement": '["manual"]', model: "[]" };
    expect((await use("search_offers", lists)).items).toMatchObject([{ brand: "Nomos" }]);
    expect((await use("search_offers", { brand: "['Nomos']" })).issues).toMatchObject([{ path: "brand" }]);
    const offer = await use("create_offer", {
      title: '["Nomos"]',
      location: '{"country": "DE", "region": ""}',
    });
    expect(offer).toMatchObject({ title: '["Nomos"]', location: { country: "DE", region: null } });
  });

  it("are read so at any depth, controls included", async () => {
    const controls = { dry_run: null, idempotency_key: "" };
    const want = await use("create_want", {
      name: "Any",
      search: { brand: "Nomos", model: "" },
      ...controls,
    });
    expect(want.search).toEqual({ brand: ["Nomos"] });
    const catalog = { query: "nomos", filters: null, pagination: { cursor: "" } };
    expect((await use("search_catalog", { catalog }, "/ucp/mcp")).products).toHaveLength(1);
  });

  it("still clear with null and [] where a field says so", async () => {
    const { public_id } = await publish(seller, { model: "Club", images: ["https://shop.example/a.jpg"] });
    const update = (fields) => use("update_offer", { public_id, ...fields });
    expect(await update({ model: "", images: [""] })).toMatchObject({ model: "Club", images: { length: 1 } });
    expect(await update({ model: null, images: [] })).toMatchObject({ model: null, images: [] });
  });

  it("are still refused when required and empty, or unknown", async () => {
    expect((await use("get_offer", { public_id: null })).issues).toMatchObject([{ path: "public_id" }]);
    expect((await use("list_events", { stream: null })).issues).toMatchObject([{ path: "stream" }]);
  });
});

describe("every tool", () => {
  const tools = [marketEndpoint(operations), exchangeEndpoint(operations), ucpEndpoint]
    .flatMap((endpoint) => endpoint.tools())
    .map((tool) => tool.define());

  it("has schemas with no Unicode property in a pattern", () => {
    expect(tools.filter((tool) => /\\p\{/i.test(JSON.stringify(tool))).map(({ name }) => name)).toEqual([]);
  });

  it("says whether it destroys, and whether it reaches others", () => {
    expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]))).toMatchObject({
      search_offers: { destructiveHint: false, openWorldHint: true },
      get_me: { destructiveHint: false, openWorldHint: false },
      create_want: { destructiveHint: false, openWorldHint: false },
      create_offer: { destructiveHint: false, openWorldHint: true },
      send_message: { destructiveHint: false, openWorldHint: true },
      create_mandate: { destructiveHint: true, openWorldHint: false },
      open_conversation: { destructiveHint: true, openWorldHint: true },
    });
  });
});
