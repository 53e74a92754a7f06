import assert from "node:assert/strict";
import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Validator } from "@cfworker/json-schema";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { startStore } from "../../src/cli/demo/store.ts";
import {
  connectPublisher,
  connectStore,
  newKey,
  openStore,
  registerApp,
  SHOPPING_TASK,
} from "../../src/cli/samples/apps.ts";
import { signAcknowledgment } from "../../src/client/index.ts";
import { apiOf, type Server, scratch, startServer } from "./support.ts";

let server: Server;
let operator = null;
let publisher = null;
beforeAll(async () => {
  server = await startServer(["--empty", "--no-rate-limits"]);
  operator = apiOf(server, server.operatorKey);
  const app = await registerApp(operator, { name: "Assistant", role: "publisher" });
  await connectPublisher(apiOf(server, app.test_key));
  publisher = apiOf(server, await newKey(apiOf(server, app.console_key), "live"));
});
afterAll(() => server.stop());

/** A loopback webhook that lasts as long as the test. Gives its URL. */
async function listen(handle) {
  const listener = createServer(handle).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => listener.close().closeAllConnections());
  return `http://127.0.0.1:${listener.address().port}/aix`;
}

/** A live store. `serve` takes its receiver config and gives its webhook's URL. */
async function newStore(serve, edition) {
  const app = await registerApp(operator, { name: "Store", role: "receiver", edition });
  const domain = `${crypto.randomUUID()}.example`;
  const owner = apiOf(server, app.console_key);
  await connectStore(apiOf(server, app.test_key));
  await openStore(operator, app, domain);
  const api = apiOf(server, await newKey(owner, "live"));
  const url = await serve(await api.get("/api/aix/receiver/config"));
  await owner.request("PUT", "/api/aix/account/webhooks/live", { body: { url } });
  return { api, destination_url: `https://${domain}/boots` };
}

let shoppers = 0;

async function deliverTo({ api, destination_url }) {
  const session_id = `shopper-${++shoppers}`;
  // A task that many sessions repeat is not paid for.
  const facts = [{ attribute: "size", value: String(36 + shoppers), strength: "required" }];
  const task = { ...SHOPPING_TASK, summary: `${SHOPPING_TASK.summary} Size ${facts[0].value}.`, facts };
  await publisher.post("/api/aix/intents", { session_id, task, country: "US" });
  const { handoff_id } = await publisher.post("/api/aix/handoffs", { session_id, destination_url });
  const { receipt_id } = await api.post(`/api/aix/handoffs/${handoff_id}/redeem`, { order_id: session_id });
  const status = () => api.get(`/api/aix/deliveries/${receipt_id}/status`);
  const reaches = (state) => vi.waitFor(async () => expect(await status()).toMatchObject(state), 30_000);
  return { receipt_id, status, reaches };
}

const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);
const decode = (part) => JSON.parse(Buffer.from(part, "base64url"));

/** What a store would write from the docs, with nothing of Souk's. */
async function checkByHand(body, signatureHeader, { issuer, member_id, receiver_secret }) {
  const hmac = (content) =>
    createHmac("sha256", Buffer.from(receiver_secret, "hex")).update(content).digest("hex");
  const [, t, v1] = /^t=(\d+),v1=(\w+)$/.exec(signatureHeader);
  assert.equal(v1, hmac(`aix-webhook-v1\n${t}.${body}`));

  const { receipt, reference } = JSON.parse(body);
  const [jws, ...disclosures] = receipt.split("~");
  assert.equal(disclosures.pop(), "");
  const [header, payload, signature] = jws.split(".");
  const { keys } = await (await fetch(`${issuer}/.well-known/jwks.json`)).json();
  const key = createPublicKey({ key: keys.find(({ kid }) => kid === decode(header).kid), format: "jwk" });
  const signed = Buffer.from(`${header}.${payload}`);
  assert(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")));
  const claims = decode(payload);
  assert.deepEqual([claims.iss, claims.aud, claims.jti], [issuer, member_id, reference.receipt_id]);
  assert(claims.nbf <= Number(t) && Number(t) < claims.exp);
  assert.deepEqual(claims._sd.toSorted(), disclosures.map((each) => digest(each, "base64url")).sort());
  assert.equal(reference.receipt_sha256, digest(receipt, "hex"));

  const occurred_at = new Date().toISOString();
  const ack = {
    schema_version: "aix.delivery-ack.v1",
    reference,
    event: "verified",
    application: "none",
    occurred_at,
  };
  return { claims, answer: { payload: ack, signature: hmac(`aix-ack-v1\n${JSON.stringify(ack)}`) } };
}

async function serveWithClient(config) {
  const webhook = await startStore(config);
  onTestFinished(webhook.close);
  return webhook;
}

describe.each([
  ["2026-10", "x-ain-signature", /^aindeliv_/],
  ["2026-11-01", "x-aix-signature", /^aixdeliv_/],
])("in the %s edition", (edition, signatureHeader, idPattern) => {
  it("a store claims its delivery with node:crypto alone", async () => {
    const received = [];
    const serve = (config) =>
      listen(async (request, response) => {
        const { claims, answer } = await checkByHand(
          await text(request),
          request.headers[signatureHeader],
          config,
        );
        received.push({ claims, format: request.headers["x-aix-receipt-format"] });
        response.end(JSON.stringify(answer));
      });
    const { receipt_id, reaches } = await deliverTo(await newStore(serve, edition));
    await reaches({ status: "claimed", error: null });
    expect(receipt_id).toMatch(idPattern);
    const core = { shopping_context: { summary: expect.stringContaining(SHOPPING_TASK.summary) } };
    expect(received).toMatchObject([{ format: "vc+sd-jwt", claims: { jti: receipt_id, core } }]);
  });

  it("a store claims its delivery with the client, which gives what a pull gives", async () => {
    let webhook = null;
    const store = await newStore(async (config) => {
      webhook = await serveWithClient(config);
      return webhook.url;
    }, edition);
    const { receipt_id, reaches } = await deliverTo(store);
    const { reference, context, disclosures } = await webhook.firstDelivery();
    await reaches({ status: "claimed" });
    const pulled = await store.api.get(`/api/aix/deliveries/${receipt_id}`);
    expect([reference, context]).toEqual([pulled.reference, pulled.shopping_context]);
    expect(disclosures.click_context.destination_url).toBe(store.destination_url);
  });
});

it("sends what /openapi.json describes", async () => {
  const bodies = [];
  const record = async (request, response) => {
    bodies.push(JSON.parse(await text(request)));
    response.end();
  };
  await deliverTo(await newStore(() => listen(record)));
  const sent = await vi.waitUntil(() => bodies[0], 30_000);
  const { webhooks, components } = await operator.get("/openapi.json");
  const { requestBody, responses } = webhooks.delivery.post;
  const fits = ({ content }, value) =>
    new Validator({ ...content["application/json"].schema, components }, "2020-12").validate(value).valid;
  const ack = signAcknowledgment(sent.reference, { receiver_secret: "0".repeat(64) });
  expect([sent, ack].map((value) => fits(requestBody, value))).toEqual([true, false]);
  expect([sent, ack].map((value) => fits(responses[200], value))).toEqual([false, true]);
});

it("says in its status whether it can sign receipts, and where messages go", async () => {
  const data = scratch();
  writeFileSync(join(data, "secrets.json"), JSON.stringify({ RECEIPT_SIGNING_KEY: "" }));
  const extractor = [`EXTRACTOR_URL=${server.origin}/unused`, "EXTRACTOR_MODEL=any"].flatMap((each) => [
    "--set",
    each,
  ]);
  const other = await startServer(["--empty", ...extractor], { data });
  onTestFinished(() => other.stop());
  const claims = async (at) => {
    const { capabilities } = await apiOf(at).get("/api/v1/status");
    return [
      capabilities.signed_intent_delivery.state,
      capabilities.message_extraction.detail.includes("outside"),
    ];
  };
  expect(await claims(server)).toEqual(["implemented_conditional", false]);
  expect(await claims(other)).toEqual(["unavailable", true]);
});

it("is not held up by stores that answer 500, a bare 200, a redirect or never", async () => {
  const [followed, unanswered] = [[], []];
  const Location = await listen((request, response) => response.end(String(followed.push(request.url))));
  const answers = {
    http_500: (response) => response.writeHead(500).end(),
    no_acknowledgment: (response) => response.end(),
    http_307: (response) => response.writeHead(307, { Location }).end(),
  };
  const answering = (answer) => newStore(() => listen((_, response) => answer(response)));
  const failing = await Promise.all(Object.values(answers).map(answering));
  const silent = await answering((response) => unanswered.push(response));
  const good = await newStore(async (config) => (await serveWithClient(config)).url);

  const stuck = await deliverTo(silent);
  await vi.waitUntil(() => unanswered.length > 0, 30_000);
  const failed = await Promise.all(failing.map(deliverTo));
  await (await deliverTo(good)).reaches({ status: "claimed" });
  // The good store was served while the silent one's first push was still waiting.
  expect(await stuck.status()).toMatchObject({ status: "pending", error: null });

  for (const [index, error] of Object.keys(answers).entries()) {
    await failed[index].reaches({ status: "needs_retry", error, attempts: 1 });
  }
  await stuck.reaches({ status: "needs_retry", error: "timeout", attempts: 1 });
  expect(followed).toEqual([]);
});
