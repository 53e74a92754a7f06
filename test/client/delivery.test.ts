import { createHash, createHmac, generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { signAcknowledgment, verifyDelivery } from "../../src/client/index.ts";
import { DAY_MS, travel } from "../support/clock.ts";

const DAY = 86_400;
const receiver_secret = "0f9c4b1e8a7d6c5b4a3f2e1d0c9b8a7f6e5d4c3b2a1f0e9d8c7b6a5f4e3d2c1b";
const member_id = "aixapp_49356ce196553f361f44";
const receipt_id = "aixdeliv_0123456789abcdef0123456789abcdef";
const task_id = "task_c0ffee0123456789";

const digest = (text, encoding) => createHash("sha256").update(text).digest(encoding);
const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const iso = (seconds) => new Date(seconds * 1000).toISOString();
const now = () => Math.floor(Date.now() / 1000);

function newKey() {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { crv, kty, x, y } = publicKey.export({ format: "jwk" });
  const jwk = { crv, kty, x, y };
  return { privateKey, jwk, kid: digest(JSON.stringify(jwk), "base64url") };
}

const [key, strangersKey] = [newKey(), newKey()];
const keySet = { status: 200, requests: [] };
const server = createServer((request, response) => {
  keySet.requests.push(request.url);
  response.writeHead(keySet.status).end(JSON.stringify({ keys: [{ ...key.jwk, kid: key.kid }] }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const config = { member_id, receiver_secret, issuer: `http://127.0.0.1:${server.address().port}` };

vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-01T00:00:00Z") });

beforeEach(() => {
  travel(DAY_MS);
  Object.assign(keySet, { status: 200, requests: [] });
});

afterAll(() => {
  server.close();
  vi.useRealTimers();
});

const click_context = {
  destination_domain: "store.example",
  destination_url: "https://store.example/kettle",
};
const CLICK = encode(["salt-1", "click_context", click_context]);
const SESSION = encode(["salt-2", "session", { surface: "chat" }]);
const NO_BUDGET = { status: "not_specified", currency: null, min_cents: null, max_cents: null };

function contextAt(iat, { budget, context }) {
  return {
    ...{ schema_version: "aix.shopping-context.v1", task_id, revision: 3, started_turn: 1 },
    ...{ category: { id: "théière", label: "Théière" }, summary: "Une théière en fonte.", facts: [] },
    ...{ updated_at: iso(iat), expires_at: iso(iat + 2 * DAY) },
    budget: { ...NO_BUDGET, source_turn: 1, observed_at: iso(iat), ...budget },
    policy: {
      scope: "exchange_beta",
      allowed_uses: [],
      cross_site_retargeting: false,
      model_training: false,
    },
    relevance: { method: "explicit_constraints", embedding_available: false, semantic_score: null },
    ...context,
  };
}

function envelope(faults) {
  const { age = 60, life = DAY, signer = key, signed = [CLICK, SESSION], shown = signed, end = "~" } = faults;
  const iat = now() - age;
  const claims = {
    ...{ iss: config.issuer, aud: member_id, jti: receipt_id, iat, nbf: iat, exp: iat + life },
    vct: "https://aix.brambles.ai/credentials/intent-receipt-v1",
    ...{ _sd_alg: "sha-256", _sd: signed.map((each) => digest(each, "base64url")) },
    core: {
      ...{ intent_id: "aixint_1", session_id: "pseudonym", consent_flag: true },
      attribution: { partner_id: "aixapp_publisher", sender_domain: "publisher.example" },
      shopping_context: contextAt(iat, faults),
      ...faults.core,
    },
    ...faults.claims,
  };
  const text = `${encode({ alg: "ES256", typ: "vc+sd-jwt", kid: signer.kid, ...faults.header })}.${encode(claims)}`;
  const signature = sign("sha256", Buffer.from(text), { key: signer.privateKey, dsaEncoding: "ieee-p1363" });
  const receipt = [`${text}.${signature.toString("base64url")}`, ...shown].join("~") + end;
  const reference = {
    ...{ receipt_id, member_id, receipt_sha256: digest(receipt, "hex"), task_id, revision: 3 },
    ...{ expires_at: iso(iat + life), ...faults.reference },
  };
  return {
    schema_version: "aix.delivery.v1",
    reference,
    receipt,
    aix_member_id: member_id,
    ...faults.envelope,
  };
}

/** Right in every way but its `faults`. */
function webhook(faults = {}) {
  const { name = "x-ain-signature", sentAgo = 0, hmacKey = Buffer.from(receiver_secret, "hex") } = faults;
  const body = faults.body ?? JSON.stringify(envelope(faults));
  const t = now() - sentAgo;
  const v1 = createHmac("sha256", hmacKey).update(`aix-webhook-v1\n${t}.${body}`).digest("hex");
  return { body: body + (faults.appended ?? ""), headers: { [name]: `t=${faults.t ?? t},v1=${v1}` } };
}

it("gives the reference, context and disclosures, and reads the keys once", async () => {
  const { body, headers } = webhook();
  const forms = [
    { body, headers },
    { body: Buffer.from(body), headers: new Headers(headers) },
    { body, headers: { "X-AIX-Signature": [headers["x-ain-signature"]] } },
  ];
  for (const form of forms) {
    expect(await verifyDelivery(form, config)).toMatchObject({
      reference: JSON.parse(body).reference,
      context: contextAt(now() - 60, {}),
      disclosures: { click_context, session: { surface: "chat" } },
    });
  }
  expect(keySet.requests).toEqual(["/.well-known/jwks.json"]);
});

it.each([{ sentAgo: 300 }, { sentAgo: -300 }, { age: 0 }, { age: DAY - 1 }, { shown: [SESSION, CLICK] }])(
  "accepts %j",
  (edge) => expect(verifyDelivery(webhook(edge), config)).resolves.toHaveProperty("reference.revision", 3),
);

const REJECTIONS = {
  too_large: [{ envelope: { padding: "é".repeat(32 * 1024) } }, { context: { summary: "a".repeat(25_000) } }],
  unsigned: [{ name: "x-signature" }, { t: "soon" }],
  bad_signature: [{ appended: " " }, { hmacKey: receiver_secret }, { t: 1 }],
  stale: [{ sentAgo: 301 }, { sentAgo: -301 }],
  malformed: [
    { body: "{" },
    { envelope: { schema_version: "aix.delivery.v2" } },
    { envelope: { receipt: "a.b.c~" } },
    { end: "" },
    { age: 60.5 },
    { header: { kid: undefined } },
    { claims: { aud: [member_id] } },
    { core: { consent_flag: false } },
    { core: { country: "US" } },
    { context: { quality: 82 } },
    { budget: { max_cents: 0 } },
  ],
  wrong_algorithm: [{ header: { alg: "none" } }, { header: { alg: "HS256" } }],
  wrong_type: [{ header: { typ: "JWT" } }, { claims: { vct: "other" } }],
  wrong_issuer: [{ claims: { iss: "https://other.example" } }],
  wrong_audience: [{ claims: { aud: `${member_id}:test` } }, { envelope: { aix_member_id: "aixapp_other" } }],
  wrong_lifetime: [
    { life: DAY + 1 },
    { life: 0 },
    { claims: { nbf: 1 } },
    { context: { expires_at: iso(1) } },
  ],
  not_yet_valid: [{ age: -1 }],
  expired: [{ age: DAY }],
  unknown_key: [{ signer: strangersKey }],
  bad_receipt_signature: [{ signer: strangersKey, header: { kid: key.kid } }],
  wrong_disclosures: [
    { shown: [CLICK] },
    { shown: [CLICK, encode(["salt-2", "session", { surface: "search" }])] },
    { signed: [CLICK, SESSION, "decoy"], shown: [CLICK, SESSION] },
    { signed: [CLICK, SESSION, SESSION] },
    { signed: [CLICK, CLICK] },
    { signed: [CLICK, encode(["session", {}])] },
    { claims: { _sd_alg: "sha-1" } },
  ],
  wrong_reference: [
    ...["receipt_id", "member_id", "receipt_sha256", "task_id"].map((name) => ({
      reference: { [name]: "other" },
    })),
    { reference: { revision: 4 } },
    { reference: { expires_at: iso(1) } },
  ],
};

it.each(Object.entries(REJECTIONS))("rejects as %s", async (reason, cases) => {
  const reasons = cases.map((faults) =>
    verifyDelivery(webhook(faults), config).catch((error) => error.reason),
  );
  expect(await Promise.all(reasons)).toEqual(cases.map(() => reason));
});

it("says when the keys cannot be read, and recovers", async () => {
  keySet.status = 503;
  await expect(verifyDelivery(webhook(), config)).rejects.toHaveProperty("reason", "keys_unavailable");
  keySet.status = 200;
  await expect(verifyDelivery(webhook(), config)).resolves.toHaveProperty("reference.receipt_id", receipt_id);
});

it("names the caller's own mistakes", async () => {
  const sent = webhook();
  await expect(verifyDelivery({ ...sent, body: JSON.parse(sent.body) }, config)).rejects.toThrow("raw text");
  await expect(verifyDelivery(webhook({ hmacKey: "" }), { ...config, receiver_secret: "" })).rejects.toThrow(
    "64 hex",
  );
  await expect(verifyDelivery(sent, { ...config, issuer: "http://market.example" })).rejects.toThrow("https");
});

it("signs the published test vector, whatever the order of the reference's members", () => {
  const receipt_sha256 = "922a33572acd28986b32c3b2213020d40dc793e5bf83e01d1672db1ea2bce4d1";
  const reference = {
    expires_at: "2026-10-23T18:04:00.000Z",
    revision: 3,
    task_id,
    receipt_sha256,
    member_id,
    receipt_id,
  };
  expect(signAcknowledgment(reference, config, { occurred_at: "2026-10-22T18:05:12.000Z" }).signature).toBe(
    "a40987995bea780135e5dc8c87fba41292f72da2afe78a71af3e71b998f5a723",
  );
  expect(signAcknowledgment(reference, config, { application: "catalog_ranked" }).payload).toMatchObject({
    event: "applied",
    application: "catalog_ranked",
    occurred_at: iso(now()),
  });
});
