import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Identities } from "../../src/cli/identities.ts";
import { newKey, openStore, registerApp, SHOPPING_TASK } from "../../src/cli/samples/apps.ts";
import { signAcknowledgment } from "../../src/client/index.ts";
import { operations } from "../../src/surfaces/operations.ts";
import { apiOf, root, type Server, scratch, souk, startServer } from "./support.ts";

const EXCHANGE = "/api/aix/mcp";
const WATCH = {
  category: "watches",
  title: "Nomos Tangente 38",
  brand: "Nomos",
  price: { amount: "1450.00", currency: "USD" },
  location: { country: "DE" },
  publish: true,
};

let server: Server;
beforeAll(async () => {
  server = await startServer(["--no-rate-limits"]);
});
afterAll(() => server.stop());

const keyOf = (name) => new Identities(server.data).read(name).api_key;
const bearer = (key) => (key ? { Authorization: `Bearer ${key}` } : {});
const namesOf = ({ tools }) => tools.map(({ name }) => name).sort();

/** Lists the tools first, so that the client checks each result against its output schema. */
async function open(version, transport) {
  const mode = version === "2026-07-28" ? { pin: version } : "legacy";
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(version);
  const { tools } = await client.listTools();
  const call = (name, given = {}) => client.callTool({ name, arguments: given });
  async function read(name, given, isError) {
    const result = await call(name, given);
    expect(result.isError, result.content[0].text).toBe(isError);
    return JSON.parse(result.content[0].text);
  }
  return { tools, call, ok: read, refusal: (name, given) => read(name, given, true) };
}

describe.each(["2026-07-28", "2025-11-25"])("the official client, in %s", (version) => {
  function connect(key, path = "/mcp") {
    const requestInit = { headers: bearer(key) };
    return open(version, new StreamableHTTPClientTransport(new URL(path, server.origin), { requestInit }));
  }

  it("lets a visitor search, read and match, and no more", async () => {
    const visitor = await connect();
    expect(namesOf(visitor)).toEqual(expect.arrayContaining(["search_offers", "create_contact_request"]));
    const { content, structuredContent } = await visitor.call("search_offers", { limit: 20 });
    expect(structuredContent.items).toHaveLength(20);
    expect(Buffer.byteLength(content[0].text)).toBeLessThan(12_000);
    const [{ public_id, title }] = structuredContent.items;
    expect(await visitor.ok("get_offer", { public_id })).toMatchObject({ title, status: "active" });
    expect((await visitor.ok("match_offers", { message: "I want a watch" })).items[0]).toHaveProperty(
      "unmet",
    );
    expect((await visitor.refusal("search_offers", { brnd: ["Seiko"] })).detail).toContain('mean "brand"');
    await expect(visitor.call("create_offer", WATCH)).rejects.toThrow();
    await expect(visitor.call("serch_offers")).rejects.toThrow('mean "search_offers"');
  });

  it("takes a buyer and a seller to a conversation, and charges a retried opening once", async () => {
    const [seller, buyer] = [await connect(keyOf("seller"), "/mcp?tools=all"), await connect(keyOf("buyer"))];
    const { public_id } = await seller.ok("create_offer", { ...WATCH, reference: version });
    expect((await buyer.ok("search_offers", { reference: [version] })).items).toMatchObject([{ public_id }]);
    const { id } = await buyer.ok("create_contact_request", { public_id, message: "With papers?" });
    expect((await seller.ok("list_contact_requests")).items.map((item) => item.id)).toContain(id);
    const quote = await seller.ok("create_quote", { id, idempotency_key: crypto.randomUUID() });
    const { balance } = await seller.ok("get_my_credits");

    const unkeyed = await seller.refusal("open_conversation", { quote_id: quote.id });
    expect(unkeyed.error).toBe("idempotency_key_required");
    const opening = { quote_id: quote.id, idempotency_key: crypto.randomUUID() };
    await seller.ok("open_conversation", { ...opening, dry_run: true });
    expect((await seller.refusal("open_conversation", { ...opening, dry_run: "true" })).status).toBe(400);
    expect((await seller.ok("get_my_credits")).balance).toBe(balance);
    const conversation = await seller.ok("open_conversation", opening);
    expect(await seller.call("open_conversation", opening)).toMatchObject({
      structuredContent: { id: conversation.id },
      _meta: { "souk/replayed": true },
    });
    expect(quote.opening_credits).toBeGreaterThan(0);
    expect((await seller.ok("get_my_credits")).balance).toBe(balance - quote.opening_credits);

    await seller.ok("send_message", { id: conversation.id, body: "Yes." });
    expect((await buyer.ok("list_messages", { id: conversation.id })).items.at(-1).body).toBe("Yes.");
    expect((await seller.refusal("pause_offer", { public_id, if_version: 99 })).error).toBe(
      "version_conflict",
    );
  });

  it("takes a publisher and a new store to a sale, with the store's server signing", async () => {
    const operator = apiOf(server, server.operatorKey);
    const app = await registerApp(operator, { name: "Store", role: "receiver" });
    // Only the store's server reads the secret, over HTTP.
    const sign = async (key, { reference }) =>
      signAcknowledgment(reference, await apiOf(server, key).call("getReceiverConfig"));
    const sandbox = await connect(app.test_key, EXCHANGE);
    const trial = await sandbox.ok("send_test_delivery");
    const context = await sandbox.ok("get_intent_context", { receipt_id: trial.receipt_id });
    await sandbox.ok("acknowledge_delivery", await sign(app.test_key, context));
    const domain = `store-${version}.example`;
    await openStore(operator, app, domain);
    const liveKey = await newKey(apiOf(server, app.console_key), "live");
    const [publisher, store] = [
      await connect(keyOf("publisher"), EXCHANGE),
      await connect(liveKey, EXCHANGE),
    ];
    expect(namesOf(publisher)).toEqual(["delete_session", "get_activity", "report_handoff", "submit_intent"]);

    const session_id = crypto.randomUUID();
    const link = { session_id, destination_url: `https://${domain}/boots` };
    expect(await publisher.call("report_handoff", link)).toMatchObject({
      isError: true,
      structuredContent: { status: "no_active_intent", handoff_url: link.destination_url },
    });
    const intent = { session_id, task: SHOPPING_TASK, country: "US" };
    expect((await publisher.refusal("submit_intent", intent)).detail).toContain("intent: Required");
    expect((await publisher.ok("submit_intent", { intent })).status).toBe("accepted");
    const { handoff_id } = await publisher.ok("report_handoff", link);
    const { receipt_id } = await store.ok("redeem_handoff", { handoff_id, order_id: "1042" });
    expect((await store.ok("subscribe_intents")).deliveries).toMatchObject([{ receipt_id }]);
    const delivery = await store.ok("get_intent_context", { receipt_id });
    expect(await store.ok("pull_intent", { receipt_id })).toEqual(delivery);
    await store.ok("acknowledge_delivery", await sign(liveKey, delivery));
    expect((await store.ok("claim_intent", await sign(liveKey, delivery))).duplicate).toBe(true);
    expect((await store.ok("delivery_status", { receipt_id })).status).toBe("claimed");
    await store.ok("report_outcome", { receipt_id, converted: true, order_value_cents: 15_900 });
    expect((await store.ok("get_activity")).deliveries.verified).toBe(1);
    expect((await publisher.ok("delete_session", { session_id })).receipts_cleared).toBe(1);
  });

  it("lists each key its own tools, with true hints and none that gives a secret", async () => {
    const [buyer, seller, operator] = await Promise.all(
      ["buyer", "seller", "operator"].map((name) => connect(keyOf(name), "/mcp?tools=all")),
    );
    const apps = await Promise.all(["store", "store-console"].map((name) => connect(keyOf(name), EXCHANGE)));
    expect(namesOf(buyer)).not.toContain("create_offer");
    expect(namesOf(seller)).not.toContain("grant_credits");
    expect(namesOf(operator)).toContain("grant_credits");
    const tools = [buyer, seller, operator, ...apps].flatMap((party) => party.tools);
    const secretive = operations.filter(({ secrets }) => secrets).map(({ summary }) => summary);
    expect(tools.filter(({ title }) => secretive.includes(title))).toEqual([]);
    for (const { name, outputSchema } of tools) {
      expect(outputSchema.properties ?? outputSchema.anyOf ?? outputSchema.oneOf, name).toBeDefined();
    }
    const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]));
    expect(hints).toMatchObject({
      match_offers: { readOnlyHint: true },
      get_notification: { readOnlyHint: false, destructiveHint: false },
      send_message: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
      open_conversation: { destructiveHint: true, idempotentHint: true },
      withdraw_offer: { destructiveHint: true, idempotentHint: true },
    });
  });

  function bridge(data, name) {
    const args = [join(root, "src/cli/souk.js"), "mcp", "--data", data, "--as", name];
    return open(version, new StdioClientTransport({ command: process.execPath, args }));
  }

  it("reaches the exchange through souk mcp", async () => {
    expect(namesOf(await bridge(server.data, "publisher"))).toContain("submit_intent");
  });

  it("goes on through souk mcp when a Passport's key is revoked", async () => {
    const data = scratch();
    await souk(["passport", "--as", "me", "--data", data], { env: { SOUK_URL: server.origin } });
    const buyer = await bridge(data, "me");
    const before = await buyer.ok("get_me");
    await apiOf(server, server.operatorKey).call("revokeKey", { key_id: before.key_id });
    const after = await buyer.ok("get_me");
    expect(after.participant_id).toBe(before.participant_id);
    expect(after.key_id).not.toBe(before.key_id);
  });
});

describe("a bare client", () => {
  const message = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 7, method, params });
  const post = (path, headers = {}, body = message("tools/list")) =>
    fetch(server.origin + path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/json", ...headers },
      body,
    });

  it("finds the endpoint in discovery, skips initialize and reads JSON", async () => {
    const { mcp_endpoints } = await apiOf(server).get("/protocol.json");
    const search = message("tools/call", { name: "search_offers", arguments: { limit: 1 } });
    const response = await post(new URL(mcp_endpoints.marketplace).pathname, {}, search);
    expect(response.headers.get("Content-Type")).toBe("application/json");
    expect(response.headers.get("Cache-Control")).toBe("no-store");
    expect((await response.json()).result.structuredContent.items).toHaveLength(1);
  });

  it("is told invalid_token for a missing, bad or misplaced key", async () => {
    const tries = [[EXCHANGE], ["/mcp", "nonsense"], ["/mcp", keyOf("store")], [EXCHANGE, keyOf("buyer")]];
    for (const [path, key] of tries) {
      const response = await post(path, bearer(key));
      expect([response.status, (await response.json()).error]).toEqual([401, "invalid_token"]);
      expect(response.headers.get("WWW-Authenticate")).toContain('error="invalid_token"');
    }
  });

  it("is refused a foreign origin, a GET and a batch", async () => {
    expect((await post("/mcp", { Origin: "https://other.example" })).status).toBe(403);
    expect((await post("/mcp", { Origin: server.origin })).status).toBe(200);
    expect((await fetch(`${server.origin}/mcp`)).status).toBe(405);
    expect((await post("/mcp", {}, `[${message("ping")}]`)).status).toBe(400);
  });

  it("meets each operation's own size limit", async () => {
    const large = message("tools/call", { name: "search_offers", arguments: { q: "x".repeat(80_000) } });
    const { result } = await (await post("/mcp", bearer(keyOf("seller")), large)).json();
    expect(JSON.parse(result.content[0].text).error).toBe("payload_too_large");
    expect((await post("/mcp", {}, large)).status).toBe(413);
  });

  it("hears from souk mcp why its key was refused", async () => {
    const env = { SOUK_URL: server.origin, SOUK_KEY: "nonsense" };
    const { stdout } = await souk(["mcp", "--data", scratch()], { env, input: `${message("tools/list")}\n` });
    expect(JSON.parse(stdout)).toMatchObject({ id: 7, error: { data: { error: "invalid_token" } } });
  });
});
