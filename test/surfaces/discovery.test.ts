import { env } from "cloudflare:workers";
import { Validator } from "@cfworker/json-schema";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { readConfig } from "../../src/core/config.ts";
import { price, priceInput } from "../../src/core/money.ts";
import { query } from "../../src/core/operation.ts";
import { withDiscovery } from "../../src/surfaces/discovery/index.ts";
import { problemCatalogue } from "../../src/surfaces/discovery/problem-page.ts";
import { servedOperations } from "../../src/surfaces/served.ts";
import { newAdministrator } from "../support/actors.ts";
import { ORIGIN, send, verdict } from "../support/http.ts";

const MANIFEST = "/.well-known/uaix-agent-access.json";
const DOCUMENTS = [
  "/",
  "/llms.txt",
  "/robots.txt",
  "/sitemap.xml",
  "/protocol.md",
  "/protocol.json",
  "/openapi.json",
  MANIFEST,
  "/api/v1/minimal",
];

async function read(url, options) {
  const answer = await send("GET", url, options);
  expect(answer.status, `${url}: ${answer.text}`).toBe(200);
  return answer.body;
}

function named(id, declaration) {
  const input = z.strictObject({});
  return query({ id, method: "GET", path: `/${id}`, access: "public", input, example: {}, ...declaration });
}

/** A document of a deployment that serves only these operations. */
function documentOf(operations, id) {
  const operation = withDiscovery(operations).find((candidate) => candidate.id === id);
  return operation.run({ config: readConfig(env) }, {});
}

describe.each(DOCUMENTS)("%s", (path) => {
  test("is public, cacheable and revalidates", async () => {
    const { status, headers } = await send("GET", path);
    expect(status).toBe(200);
    expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(headers.get("Cache-Control")).toMatch(/^public, max-age=\d+$/);
    const again = await send("GET", path, { headers: { "If-None-Match": headers.get("ETag") } });
    expect(again.status).toBe(304);
  });

  test("takes its URLs from the setting, not the request", async () => {
    const { text } = await send("GET", path, { settings: { PUBLIC_ORIGIN: "https://market.example" } });
    expect(text).toContain("https://market.example");
    expect(text).not.toContain(ORIGIN);
  });
});

describe("the protocol", () => {
  test("opens with a three-sentence summary, and says the same in prose and data", async () => {
    const [text, protocol, status] = await Promise.all(
      ["/protocol.md", "/protocol.json", "/api/v1/status"].map((path) => read(path)),
    );
    expect(protocol.executive_summary.match(/\.( |$)/g)).toHaveLength(3);
    expect(text.startsWith(`# Souk\n\n> ${protocol.executive_summary}\n`)).toBe(true);
    expect(await read("/llms.txt")).toContain(protocol.executive_summary);
    expect(status).toEqual({
      status: "ok",
      misconfigured: [],
      database: "ok",
      protocol_version: "0.1.0",
      capabilities: protocol.capabilities,
    });
    for (const [name, { state }] of Object.entries(status.capabilities)) {
      expect(text).toContain(`- ${name}: ${state}. `);
    }
    expect(text).not.toMatch(/\{\{|``|`\?|&#x/);
  });

  test.each([
    ["searchOffers", "public_offer_search", "available", "## Finding offers"],
    [
      "createContactRequest",
      "authenticated_contact_requests",
      "implemented_conditional",
      "## Contact requests",
    ],
    ["openConversation", "private_conversations", "implemented_conditional", "## Conversations"],
    ["sendMessage", "private_messaging", "implemented_conditional", "## Messages"],
  ])("claims %s only where it is served", async (id, capability, state, heading) => {
    expect((await documentOf([], "getProtocol")).capabilities[capability].state).toBe("unavailable");
    expect(await documentOf([], "getProtocolText")).not.toContain(heading);
    expect((await documentOf([named(id)], "getProtocol")).capabilities[capability].state).toBe(state);
    expect(await documentOf([named(id)], "getProtocolText")).toContain(heading);
  });

  test("names a charge only where conversations can be opened", async () => {
    const charge = async (operations) =>
      (await documentOf(operations, "getProtocol")).financial_conditions.charge_trigger.state;
    expect(await charge([])).toBe("not_yet_enabled");
    expect(await charge([named("openConversation")])).toBe("implemented_conditional");
  });

  test("links only to endpoints that answer", async () => {
    const { endpoints } = await read("/protocol.json");
    const urls = Object.values(endpoints).filter((url) => !url.includes("{"));
    expect(urls).toContain(`${ORIGIN}/openapi.json`);
    for (const url of urls) await read(url);
  });
});

describe("OpenAPI", () => {
  test("describes a command's grant, headers, statuses and problems", async () => {
    const { paths } = await read("/openapi.json");
    const update = paths["/api/v1/platform/operators/{id}"].patch;
    expect(update.security).toEqual([{ operator: ["operators:write"] }]);
    expect(update.parameters.map(({ name, $ref }) => name ?? $ref.split("/").at(-1))).toEqual([
      "id",
      "IdempotencyKey",
      "DryRun",
      "IfMatch",
    ]);
    expect(update.requestBody.content["application/json"].example).toEqual({ status: "disabled" });
    expect(update.responses[412]["x-problem-codes"]).toEqual(["version_conflict"]);
    const { responses } = paths["/api/v1/platform/operators"].post;
    expect(responses[201].headers).toHaveProperty("Location");
    expect(responses[200].headers).not.toHaveProperty("Location");
    expect(paths["/llms.txt"].get.responses).toHaveProperty("304");
  });

  test("keeps null out of a shared component, and describes a request as it is sent", async () => {
    const operation = named("quote", {
      method: "POST",
      input: z.strictObject({ price: priceInput }),
      output: z.object({ asked: price.nullable(), paid: price }),
    });
    const { paths, components } = await documentOf([operation], "getOpenApi");
    const { requestBody, responses } = paths["/quote"].post;
    const fits = ({ content }, value) =>
      new Validator({ ...content["application/json"].schema, components }, "2020-12").validate(value).valid;
    const paid = { amount: "5.00", currency: "USD" };
    expect(fits(responses[200], { asked: null, paid })).toBe(true);
    expect(fits(responses[200], { asked: paid, paid: null })).toBe(false);
    expect(fits(requestBody, { price: { amount: 5, currency: "USD" } })).toBe(true);
    expect(fits(requestBody, { price: { minor: 500, currency: "USD" } })).toBe(false);
  });
});

describe("UAIX", () => {
  test("the manifest has every level and operation, and each package's example fits its schema", async () => {
    const manifest = await read(MANIFEST);
    expect(manifest.capability_levels.map(({ level }) => level).join()).toBe("L0,L1,L2,L3,L4,L5,L6");
    expect(manifest.rules.idempotency).toContain("Always send an Idempotency-Key");
    expect(manifest.operations.map((entry) => entry.operation_id)).toEqual(
      servedOperations.map(({ id }) => id),
    );
    for (const entry of manifest.operations) {
      const action = await read(entry.action_url);
      expect(action).toMatchObject(entry);
      const { errors } = new Validator(action.input_schema, "2020-12").validate(action.example);
      expect(errors, entry.operation_id).toEqual([]);
    }
  });

  test("a URL-only agent hands over a package that a delegate can run and read back", async () => {
    const as = await newAdministrator();
    const body = { name: "Desk", permissions: ["audit:read"] };
    const { id } = (await send("POST", "/api/v1/platform/operators", { as, body })).body;
    const pointer = await read(`/api/v1/minimal/updateOperator?id=${id}`);
    expect(pointer).toEqual({ code: 303, url: `${ORIGIN}/api/v1/actions/updateOperator?id=${id}` });
    const action = await read(pointer.url);
    expect(action).toMatchObject({ path_parameters: [], grants: [{ scope: "operators:write" }] });
    expect(verdict(await send(action.method, action.url, { as, body: action.example }))).toBe("200");
    expect(await read(action.read_back_url, { as })).toMatchObject({ id, status: "disabled" });
  });

  test("a read-back URL leaves open only the id that the call will make", async () => {
    const action = await read("/api/v1/actions/createOperatorKey?id=operator_1");
    expect(action.url).toBe(`${ORIGIN}/api/v1/platform/operators/operator_1/keys`);
    expect(action.read_back_url).toBe(`${ORIGIN}/api/v1/platform/keys/{id}`);
    const inPlace = await read("/api/v1/actions/publishOffer?public_id=offer_1");
    expect(inPlace.read_back_url).toBe(`${ORIGIN}/api/v1/my/offers/offer_1`);
  });

  test("Minimal Access says 200 only of a URL that answers a bare GET", async () => {
    for (const { id } of servedOperations) {
      const { code, url } = await read(`/api/v1/minimal/${id}`);
      if (code === 200) await read(url);
      else expect(url).toBe(`${ORIGIN}/api/v1/actions/${id}`);
    }
    expect(await read("/api/v1/minimal/getCatalogCategory?category=watches")).toEqual({
      code: 200,
      url: `${ORIGIN}/catalog/watches/index.json`,
    });
  });

  test.each([
    ["/api/v1/actions/nothing", "404 not_found"],
    ["/api/v1/minimal/nothing", "404 not_found"],
    ["/api/v1/actions/updateOperator?key_id=key_1", "400 invalid_request"],
    ["/api/v1/actions/updateOperator?id=..", "400 invalid_request"],
    ["/problems/constructor", "404 not_found"],
  ])("%s is %s", async (url, expected) => {
    expect(verdict(await send("GET", url))).toBe(expected);
  });
});

test("a problem's type and instance lead to its page and the missing grant", async () => {
  const { body } = await send("GET", "/api/v1/platform/keys");
  expect(await read(body.type)).toContain(`# ${body.title}`);
  expect((await read(body.instance)).grants).toMatchObject([{ credential: "operator", scope: "keys:read" }]);
  for (const { code, advice } of new Map(problemCatalogue().map((kind) => [kind.code, kind])).values()) {
    expect(await read(`/problems/${code}`)).toContain(advice);
  }
});
