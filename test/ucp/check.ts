import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { apiOf, newSellerKey, startServer } from "../cli/support.ts";

// The roots of UCP's catalog schemas accept anything, so each answer is held to an entry of `$defs`.
const PROFILE = "profile.json#/$defs/business_schema";
const SEARCH = "shopping/catalog_search.json#/$defs/search_response";
const LOOKUP = "shopping/catalog_lookup.json#/$defs/lookup_response";
const PRODUCT = "shopping/catalog_lookup.json#/$defs/get_product_response";
const ERROR = "common/types/error_response.json";
const TOOL_RESULT = "transports/mcp_tool_call.json#/$defs/response";

const TOOLS = { search: "search_catalog", lookup: "lookup_catalog", product: "get_product" };

const [schemaFolder] = process.argv.slice(2);
if (!schemaFolder) {
  console.error("Usage: npm run check:ucp -- SCHEMA_DIR (the folder that holds UCP's ucp.json)");
  process.exit(2);
}

function loadSchemas(folder) {
  const ajv = addFormats(new Ajv2020({ strict: false, allErrors: true }));
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"))) {
    ajv.addSchema(JSON.parse(readFileSync(join(folder, file), "utf8")));
  }
  return ajv;
}

const ajv = loadSchemas(resolve(process.env.INIT_CWD ?? ".", schemaFolder));

function check(name, schema, answer) {
  const id = `https://ucp.dev/schemas/${schema}`;
  assert(!ajv.validate(id, {}), `${schema} accepts an empty object, so it proves nothing`);
  assert(ajv.validate(id, answer), `${name} is no ${schema}: ${ajv.errorsText()}`);
  console.log(`ok  ${name.padEnd(44)} ${schema}`);
}

/** The least that an offer can hold, and one whose image URL is no URI as it was typed. */
async function listEdgeCases(server) {
  const seller = apiOf(server, await newSellerKey(server));
  const bare = { category: "books", title: "Atlas", location: { country: "JP" }, publish: true };
  const cases = [
    { price: { amount: 0, currency: "JPY" } },
    { price: { amount: "1.234", currency: "KWD" }, images: ["https://img.example/café 100%.jpg?s[w]=1|2"] },
  ];
  const listed = cases.map((fields) =>
    seller.request("POST", "/api/v1/my/offers", { body: { ...bare, ...fields } }),
  );
  return (await Promise.all(listed)).map(({ public_id }) => public_id);
}

async function checkAnswers(server) {
  const api = apiOf(server);
  const [free, pictured] = await listEdgeCases(server);
  check("profile", PROFILE, await api.request("GET", "/.well-known/ucp"));

  const filters = { price: { min: 0 } };
  const hasProducts = ({ products }) => products.length > 0;
  const hasMessages = ({ messages }) => messages.length > 0;
  const isConverted = ({ products }) => products.some(({ metadata }) => metadata.converted_price);
  const cases = [
    ["first page", "search", { filters }, SEARCH, ({ pagination }) => pagination.has_next_page],
    ["whole catalog", "search", { filters, pagination: { limit: 100 } }, SEARCH, hasProducts],
    ["no match", "search", { query: "xylophone" }, SEARCH, (answer) => !hasProducts(answer)],
    ["with warnings", "search", { filters: { price: { max: 300_000 }, size: 9 } }, SEARCH, hasMessages],
    [
      "near matches",
      "search",
      { query: "titanium xylophone" },
      SEARCH,
      (answer) => answer.near_matches.length > 0,
    ],
    [
      "converted",
      "search",
      { context: { currency: "EUR", intent: "a diver under 2000" } },
      SEARCH,
      isConverted,
    ],
    ["all found", "lookup", { ids: [free, pictured] }, LOOKUP, hasProducts],
    ["some missing", "lookup", { ids: [free, "unknown"] }, LOOKUP, hasMessages],
    ["found", "product", { id: pictured }, PRODUCT, ({ product }) => product.media.length > 0],
    ["unknown", "product", { id: "unknown" }, ERROR, hasMessages],
  ];
  for (const [kind, route, catalog, schema, isThatKind] of cases) {
    const overRest = await api.request("POST", `/ucp/catalog/${route}`, { body: catalog });
    assert(isThatKind(overRest), `${route}, ${kind}: the server gave another kind of answer`);
    check(`REST ${route}, ${kind}`, schema, overRest);

    const meta = { "ucp-agent": { profile: `${server.origin}/agent-profile` } };
    const params = { name: TOOLS[route], arguments: { meta, catalog } };
    const overMcp = await api.request("POST", "/ucp/mcp", {
      headers: { Accept: "application/json" },
      body: { jsonrpc: "2.0", id: 1, method: "tools/call", params },
    });
    check(`MCP ${params.name}, ${kind}`, TOOL_RESULT, overMcp);
    check(`MCP ${params.name}, ${kind}`, schema, overMcp.result.structuredContent);
  }
}

const server = await startServer();
try {
  await checkAnswers(server);
} finally {
  await server.stop();
}
