import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { seenInMemory, verifyAttention } from "../../src/client/index.ts";
import { DAY_MS, MINUTE_MS, travel } from "../support/clock.ts";

const WEEK_SECONDS = 604_800;
const audience = "audience_mine";

function newKey() {
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const jwk = publicKey.export({ format: "jwk" });
  const kid = createHash("sha256").update(`{"crv":"Ed25519","kty":"OKP","x":"${jwk.x}"}`).digest("base64url");
  return { privateKey, jwk: { ...jwk, kid }, kid };
}

const [key, nextKey] = [newKey(), newKey()];
const publishing =
  (...keys) =>
  (response) =>
    response.end(JSON.stringify({ keys: keys.map(({ jwk }) => jwk) }));

let answer = null;
let requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  answer(response);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-01T00:00:00Z") });

beforeEach(() => {
  // Each test starts with no cached key.
  travel(DAY_MS);
  answer = publishing(key);
  requests = [];
});

afterAll(() => {
  vi.useRealTimers();
  server.close();
});

/** Correctly signed, whatever else is wrong with it. `edit` changes the JSON text of both parts. */
function artifact({ header, claims, signer = key, age = 0, edit = (json) => json, padding = "" } = {}) {
  const jti = `notification_${randomBytes(16).toString("hex")}`;
  const iat = Math.floor(Date.now() / 1000) - age;
  const parts = [
    { alg: "Ed25519", kid: signer.kid, typ: "caisico-attention+jwt", ...header },
    {
      ...{ v: 1, iss: origin, aud: audience, jti, event_type: "contact_request.received" },
      ...{ iat, exp: iat + WEEK_SECONDS, destination: `${origin}/api/v1/my/notifications/${jti}`, ...claims },
    },
  ];
  const signed = parts
    .map((part) => Buffer.from(edit(JSON.stringify(part))).toString("base64url") + padding)
    .join(".");
  return `${signed}.${sign(null, Buffer.from(signed), signer.privateKey).toString("base64url")}`;
}

const verdict = (text, options) =>
  verifyAttention(text, { origin, audience, ...options }).then(
    () => "accepted",
    (error) => error.reason ?? error.message,
  );

const replacing = (from, to) => ({ edit: (json) => json.replace(from, to) });

it.each([
  ["a repeated member", replacing('"v":1', '"v":1,"v":1'), "malformed"],
  ["reordered members", replacing(/("iat":\d+),("exp":\d+)/, "$2,$1"), "malformed"],
  ["white space", replacing(":", ": "), "malformed"],
  ["an escape", replacing("contact", "\\u0063ontact"), "malformed"],
  ["another spelling of a number", replacing('"v":1', '"v":1.0'), "malformed"],
  ["a byte order mark", replacing("{", "\uFEFF{"), "malformed"],
  ["padded base64", { padding: "==" }, "malformed"],
  ["an unknown claim", { claims: { note: "x" } }, "malformed"],
  ["a missing claim", { claims: { aud: undefined } }, "malformed"],
  ["a fractional time", { age: 0.5 }, "malformed"],
  ["an upper-case jti", { claims: { jti: `notification_${"A".repeat(32)}` } }, "malformed"],
  ["a jku", { header: { jku: `${origin}/other.json` } }, "malformed"],
  ["an x5u", { header: { x5u: `${origin}/other.pem` } }, "malformed"],
  ["its own jwk", { header: { jwk: key.jwk } }, "malformed"],
  ["alg none", { header: { alg: "none" } }, "wrong_algorithm"],
  ["alg EdDSA", { header: { alg: "EdDSA" } }, "wrong_algorithm"],
  ["another typ", { header: { typ: "JWT" } }, "wrong_type"],
  ["another version", { claims: { v: 2 } }, "wrong_type"],
  ["another event", { claims: { event_type: "message.received" } }, "wrong_type"],
  ["another issuer", { claims: { iss: `${origin}/other` } }, "wrong_issuer"],
  ["another audience", { claims: { aud: "audience_theirs" } }, "wrong_audience"],
  ["another destination", { claims: { destination: `${origin}/api/v1/me` } }, "wrong_destination"],
  ["a longer life", { claims: { exp: 4_000_000_000 } }, "wrong_lifetime"],
  ["an issue time 61 seconds ahead", { age: -61 }, "issued_in_future"],
  ["an expiry of now", { age: WEEK_SECONDS }, "expired"],
])("rejects %s, and fetches nothing", async (_name, flaw, reason) => {
  expect(await verdict(artifact(flaw))).toBe(reason);
  expect(requests).toEqual([]);
});

it.each([-60, 0, WEEK_SECONDS - 1])("accepts one that is %i seconds old", async (age) => {
  const claims = await verifyAttention(artifact({ age }), { origin: `${origin}/`, audience });
  expect(claims).toMatchObject({ iss: origin, aud: audience, iat: Date.now() / 1000 - age });
});

it("rejects text that is not an artifact, spare bits in a signature, and more than 2,048 bytes", async () => {
  const genuine = artifact();
  const spareBit = genuine.slice(0, -1) + String.fromCharCode(genuine.charCodeAt(genuine.length - 1) + 1);
  for (const text of [
    "",
    "a.b.c",
    `${genuine}.`,
    `${genuine}==`,
    `${genuine}\n`,
    spareBit,
    "a".repeat(2048),
  ]) {
    expect(await verdict(text)).toBe("malformed");
  }
  expect(await verdict("a".repeat(2049))).toBe("too_large");
});

it("accepts each once, and a bad copy does not use up the genuine one", async () => {
  const genuine = artifact();
  expect(await verdict(genuine.replace(/[^.]+$/, artifact().split(".")[2]))).toBe("bad_signature");
  expect((await Promise.all([verdict(genuine), verdict(genuine)])).sort()).toEqual(["accepted", "duplicate"]);
  travel(6 * DAY_MS);
  expect([await verdict(artifact()), await verdict(genuine)]).toEqual(["accepted", "duplicate"]);
  expect(await verdict(genuine, { seen: seenInMemory() })).toBe("accepted");
});

it("tells the same jti from two issuers apart", () => {
  const seen = seenInMemory();
  const exp = Date.now() / 1000 + 1;
  expect(["a", "b", "a"].map((iss) => seen.add({ iss, jti: "same", exp }))).toEqual([true, true, false]);
});

it("believes a key for 5 minutes after it is removed, and no longer", async () => {
  await Promise.all([verdict(artifact()), verdict(artifact())]);
  answer = publishing(nextKey);
  travel(5 * MINUTE_MS - 1);
  expect(await verdict(artifact())).toBe("accepted");
  expect(requests).toEqual(["/notification-keys.json"]);
  travel(1);
  expect(await verdict(artifact())).toBe("unknown_key");
});

it("refreshes once for an unknown kid", async () => {
  expect(await verdict(artifact({ signer: nextKey }))).toBe("unknown_key");
  expect(requests).toHaveLength(1);
  answer = publishing(key, nextKey);
  expect(await verdict(artifact({ signer: nextKey }))).toBe("accepted");
  expect(requests).toHaveLength(2);
});

it("does not let a kid name a different key", async () => {
  answer = publishing({ jwk: { ...nextKey.jwk, kid: key.kid } });
  expect(await verdict(artifact({ signer: nextKey, header: { kid: key.kid } }))).toBe("unknown_key");
});

it.each([
  ["a redirect", (response) => response.writeHead(302, { Location: "/moved.json" }).end()],
  ["an error", (response) => response.writeHead(503).end()],
  ["too much", publishing(...Array(1000).fill(key))],
])("takes no keys from %s, and accepts the artifact later", async (_name, failure) => {
  const genuine = artifact();
  answer = failure;
  expect(await verdict(genuine)).toBe("keys_unavailable");
  expect(requests).toEqual(["/notification-keys.json"]);
  answer = publishing(key);
  expect(await verdict(genuine)).toBe("accepted");
});

it("trusts no plain-http origin but loopback", async () => {
  expect(await verdict("", { origin: "http://market.example" })).toContain("must be https");
});
