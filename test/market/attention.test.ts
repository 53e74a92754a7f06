import { env } from "cloudflare:workers";
import { createHash, createPublicKey, generateKeyPairSync, verify } from "node:crypto";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { verifyAttention } from "../../src/client/index.ts";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit, dumpTables, dumpText, rows } from "../support/database.ts";
import { allPages, call, ORIGIN, ok, race, runCron, send, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { publish } from "../support/offers.ts";

const message = "Words that only the seller may read";

let admin = null;
let seller = null;
let buyer = null;
/** What the provider accepted for this test's seller. */
let inbox = [];
/** While set, the provider throws it. */
let outage = null;

const settings = {
  EMAIL: {
    async send(email) {
      if (outage) throw outage;
      if (email.to === seller.invitation.contact_email) inbox.push(email);
    },
  },
};

beforeEach(async () => {
  admin = await newAdministrator();
  [seller, buyer] = await Promise.all([newSeller(admin), newBuyer(admin)]);
  inbox = [];
  outage = null;
});

const ask = ({ public_id }, changed, headers) =>
  call(
    buyer,
    "createContactRequest",
    { public_id, message },
    { settings: { ...settings, ...changed }, headers },
  );
const read = async (path, changed) => (await send("GET", path, { settings: changed })).body;
const capability = async (name, changed) => (await read("/api/v1/status", changed)).capabilities[name].state;
const resolve = ({ id }) => ok(seller, "getNotification", { jti: id });
const consent = () => ok(seller, "getNotificationEmail");
const confirm = (token, options) =>
  call(undefined, "confirmNotificationEmail", { token, consent: true }, options);
const askForLink = (changed) =>
  call(seller, "requestEmailVerification", {}, { settings: { ...settings, ...changed } });
const queued = ({ id }) =>
  rows("select id, status, attempts, last_error from outbox where subject_id = ?", id);

async function notify(changed) {
  expect(verdict(await ask(await publish(seller), changed))).toBe("201");
  return (await ok(seller, "listNotifications")).items[0];
}

async function newToken() {
  expect(verdict(await askForLink())).toBe("202");
  return /^http.*\/notification-email\/confirm\?token=(\w+)$/m.exec(inbox.pop().text)[1];
}

const keySet = (...keys) => JSON.stringify({ keys: keys.map(({ d, ...key }) => key) });
const currentKey = JSON.parse(env.NOTIFICATION_SIGNING_KEY);

function isSignedBy({ keys }, artifact) {
  const [header, payload, signature] = artifact.split(".");
  const { kid } = JSON.parse(Buffer.from(header, "base64url").toString());
  const key = keys.find((candidate) => candidate.kid === kid);
  if (!key) return false;
  const { kty, crv, x } = key;
  const publicKey = createPublicKey({ key: { kty, crv, x }, format: "jwk" });
  return verify(null, Buffer.from(`${header}.${payload}`), publicKey, Buffer.from(signature, "base64url"));
}

describe("an artifact", () => {
  it("has the exact text of the wire format, and verifies with node:crypto alone", async () => {
    travel(0);
    const { id, artifact, expires_at } = await notify();
    const { notification_audience } = await ok(seller, "getMe");
    const kid = createHash("sha256")
      .update(`{"crv":"Ed25519","kty":"OKP","x":"${currentKey.x}"}`)
      .digest("base64url");
    const iat = Math.floor(Date.now() / 1000);
    expect(id).toMatch(/^notification_[0-9a-f]{32}$/);
    expect(artifact.split(".", 2).map((part) => Buffer.from(part, "base64url").toString())).toEqual([
      `{"alg":"Ed25519","kid":"${kid}","typ":"caisico-attention+jwt"}`,
      `{"v":1,"iss":"${ORIGIN}","aud":"${notification_audience}","jti":"${id}","event_type":"contact_request.received","iat":${iat},"exp":${iat + 604_800},"destination":"${ORIGIN}/api/v1/my/notifications/${id}"}`,
    ]);
    expect(Date.parse(expires_at)).toBe((iat + 604_800) * 1000);
    expect(isSignedBy(await read("/notification-keys.json"), artifact)).toBe(true);
    expect((await dumpText()) + logLines.join()).not.toContain(currentKey.d);
  });

  it("passes the client's verifier, and leads the seller alone to the request", async () => {
    const { artifact } = await notify();
    vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => Response.json(await read(url)));
    const audience = (await ok(seller, "getMe")).notification_audience;
    const { destination } = await verifyAttention(artifact, { origin: ORIGIN, audience });
    const { body, text } = await send("GET", destination, { as: seller });
    expect(body.contact_request).toMatchObject({ message, status: "pending", notification_id: body.id });
    expect(text).not.toContain(buyer.participant_id);
    expect(verdict(await send("GET", destination, { as: buyer }))).toBe("404 not_found");
    expect(verdict(await send("GET", destination, { as: { api_key: artifact } }))).toBe("401 unauthorized");
  });

  it("is issued once for racing requests, and listed newest first", async () => {
    const first = await notify();
    const offer = await publish(seller);
    expect((await race(8, () => ask(offer))).tally).toEqual({ 200: 7, 201: 1 });
    const all = await allPages(seller, "listNotifications", { limit: 1 });
    expect(all.map(({ contact_request }) => contact_request.offer.public_id)).toEqual([
      offer.public_id,
      first.contact_request.offer.public_id,
    ]);
  });

  it("stays readable and unchanged after it expires", async () => {
    const notification = await notify();
    travel(8 * DAY_MS);
    await runCron(settings);
    expect(await resolve(notification)).toEqual(notification);
  });
});

describe("signing keys", () => {
  const { x, d } = generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" });
  const other = { ...currentKey, x, d };

  it.each([
    ["is missing", { NOTIFICATION_SIGNING_KEY: undefined }],
    ["is not JSON", { NOTIFICATION_SIGNING_KEY: "{" }],
    ["has a further member", { NOTIFICATION_SIGNING_KEY: JSON.stringify({ ...currentKey, kid: "1" }) }],
    ["is not in the public set", { NOTIFICATION_PUBLIC_KEYS: keySet(other) }],
    ["has no public set", { NOTIFICATION_PUBLIC_KEYS: undefined }],
    [
      "has an x that is not its d's",
      { NOTIFICATION_SIGNING_KEY: JSON.stringify({ ...currentKey, d: other.d }) },
    ],
  ])("a key that %s stops new requests, but not retries", async (_name, broken) => {
    const [earlier, later] = await Promise.all([publish(seller), publish(seller)]);
    const key = { "Idempotency-Key": "first" };
    const first = await ask(earlier, {}, key);
    const before = await dumpTables();
    expect(verdict(await ask(later, broken))).toBe("503 signing_unavailable");
    expect(await dumpTables()).toEqual(before);
    expect(await ask(earlier, broken, key)).toMatchObject({ status: 201, body: first.body });
    expect(await ask(earlier, broken)).toMatchObject({ status: 200, body: first.body });
    expect(await capability("authenticated_contact_requests", broken)).toBe("unavailable");
    expect(await capability("signed_seller_attention", broken)).toBe("unavailable");
    expect((await read("/protocol.json", broken)).executive_summary).not.toContain("get in touch");
    expect(await capability("signed_seller_attention")).toBe("implemented_conditional");
  });

  it("keeps old artifacts valid through a rotation", async () => {
    const old = await notify();
    const rotated = {
      NOTIFICATION_SIGNING_KEY: JSON.stringify(other),
      NOTIFICATION_PUBLIC_KEYS: keySet(currentKey, other),
    };
    const fresh = await notify(rotated);
    const published = await read("/notification-keys.json", rotated);
    expect(isSignedBy(published, (await resolve(old)).artifact)).toBe(true);
    expect(isSignedBy(published, fresh.artifact)).toBe(true);
    expect(isSignedBy(await read("/notification-keys.json"), fresh.artifact)).toBe(false);
  });

  it("publishes public members only, under the thumbprint of RFC 8037, for 5 minutes", async () => {
    const key = { kty: "OKP", crv: "Ed25519", x: "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo" };
    const NOTIFICATION_PUBLIC_KEYS = JSON.stringify({ keys: [{ ...key, d: other.d, kid: "chosen" }] });
    const { body, headers } = await send("GET", "/notification-keys.json", {
      settings: { NOTIFICATION_PUBLIC_KEYS },
    });
    const kid = "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k";
    expect(body).toEqual({ keys: [{ ...key, kid, alg: "Ed25519", use: "sig" }] });
    expect(headers.get("Cache-Control")).toBe("public, max-age=300");
  });
});

describe("a confirmation link", () => {
  it("confirms nothing when fetched, and works once", async () => {
    const token = await newToken();
    const before = await dumpText();
    expect(before).not.toContain(token);
    const page = () => send("GET", `/notification-email/confirm?token=${token}`);
    const { display_name, contact_email } = seller.invitation;
    expect((await page()).text).toMatch(new RegExp(`${contact_email}.*${display_name}`, "s"));
    for (const given of [false, undefined]) {
      const answer = await call(undefined, "confirmNotificationEmail", { token, consent: given });
      expect(verdict(answer)).toBe("400 invalid_request");
    }
    expect(await dumpText()).toBe(before);
    expect(await consent()).toEqual({ status: "unverified", eligible: false });

    expect((await race(5, () => confirm(token))).tally).toEqual({
      200: 1,
      "400 confirmation_link_invalid": 4,
    });
    expect(await consent()).toEqual({ status: "verified", eligible: true });
    expect((await dumpText()) + logLines.join()).not.toContain(token);
    expect(await page()).toMatchObject({
      status: 400,
      text: expect.stringContaining("This link no longer works"),
    });
  });

  it("lasts 24 hours, and is then deleted", async () => {
    travel(0);
    const token = await newToken();
    travel(DAY_MS - 1);
    expect(verdict(await confirm(token, { headers: { "X-Dry-Run": "true" } }))).toBe("200");
    travel(1);
    expect(verdict(await confirm(token))).toBe("400 confirmation_link_invalid");
    await runCron(settings);
    expect(await rows("select * from email_links where seller_id = ?", seller.participant_id)).toEqual([]);
  });

  it("is sent three times a day at most, even to racing or disabling callers", async () => {
    travel(0);
    expect((await race(6, () => askForLink())).tally).toEqual({
      202: 3,
      "429 verification_limit_reached": 3,
    });
    expect(inbox).toHaveLength(3);
    await ok(seller, "disableNotificationEmail");
    travel(23 * HOUR_MS);
    expect((await askForLink()).headers.get("Retry-After")).toBe("3600");
    travel(HOUR_MS);
    expect(verdict(await askForLink())).toBe("202");
  });

  it("cannot undo a disabling that comes first", async () => {
    const token = await newToken();
    const answer = await confirm(
      token,
      beforeCommit(() => ok(seller, "disableNotificationEmail")),
    );
    expect(verdict(answer)).toBe("400 confirmation_link_invalid");
    expect((await consent()).status).toBe("disabled");
    await confirm(await newToken());
    expect((await consent()).status).toBe("verified");
  });

  it("still works when its e-mail took a second try", async () => {
    outage = new Error("Down");
    await askForLink();
    outage = null;
    travel(MINUTE_MS);
    await runCron(settings);
    expect(verdict(await confirm(/token=(\w+)/.exec(inbox[0].text)[1]))).toBe("200");
  });

  it("is for sellers only", async () => {
    expect(verdict(await call(buyer, "requestEmailVerification"))).toBe("403 email_for_sellers_only");
  });
});

it("e-mails no unverified seller, and records no resolution for one", async () => {
  const notification = await notify();
  await confirm(await newToken());
  await runCron(settings);
  expect(inbox).toEqual([]);
  expect(await resolve(notification)).toMatchObject({ email_queued: false, first_resolved_at: null });
});

describe("e-mail to a verified seller", () => {
  beforeEach(async () => {
    await confirm(await newToken());
  });

  async function notifyDuringOutage(code = "E_INTERNAL_SERVER_ERROR") {
    outage = Object.assign(new Error(`Refused ${seller.invitation.contact_email}`), { code });
    const notification = await notify();
    outage = null;
    return notification;
  }

  it("goes once, with the artifact on its own line and none of the buyer's words", async () => {
    const { artifact } = await notify();
    travel(HOUR_MS);
    await runCron(settings);
    expect(inbox).toHaveLength(1);
    expect(inbox[0].from).toBe(env.EMAIL_FROM);
    for (const part of [inbox[0].text, inbox[0].html]) expect(part.split("\n")).toContain(artifact);
    expect(JSON.stringify(inbox)).not.toContain(message);
  });

  it("is followed by one record of the first private read, and no other change", async () => {
    const notification = await notify();
    await call(buyer, "getNotification", { jti: notification.id });
    const { notification_deliveries, ...before } = await dumpTables();
    expect(notification_deliveries.at(-1)).toEqual({
      notification_id: notification.id,
      first_resolved_at: null,
      waiting_in: null,
    });
    travel(MINUTE_MS);
    const resolved = { ...notification, first_resolved_at: new Date().toISOString() };
    expect(await resolve(notification)).toEqual(resolved);
    travel(MINUTE_MS);
    expect(await resolve(notification)).toEqual(resolved);
    expect(await dumpTables()).toMatchObject(before);
  });

  it("is tried again after the provider fails, and the request is kept", async () => {
    const notification = await notifyDuringOutage();
    expect(notification.contact_request.status).toBe("pending");
    expect(await queued(notification)).toMatchObject([
      { status: "pending", last_error: "E_INTERNAL_SERVER_ERROR" },
    ]);
    travel(MINUTE_MS);
    await Promise.all([runCron(settings), runCron(settings)]);
    expect(inbox.map(({ text }) => text.includes(notification.artifact))).toEqual([true]);
    expect(logLines.join()).not.toContain(seller.invitation.contact_email);
  });

  it("is not tried again after a lasting refusal", async () => {
    const notification = await notifyDuringOutage("E_RECIPIENT_SUPPRESSED");
    expect(await queued(notification)).toMatchObject([{ status: "failed", attempts: 1 }]);
  });

  it.each([
    ["artifact_expired", ({ expires_at }) => travel(Date.parse(expires_at) - MINUTE_MS - Date.now())],
    ["email_disabled", () => ok(seller, "disableNotificationEmail")],
    [
      "account_suspended",
      () =>
        send("PATCH", `/api/v1/platform/participants/${seller.participant_id}`, {
          as: admin,
          body: { status: "suspended", reason: "Test" },
        }),
    ],
  ])("is cancelled while it waits: %s", async (last_error, happen) => {
    const notification = await notifyDuringOutage();
    await happen(notification);
    travel(MINUTE_MS);
    await runCron(settings);
    expect(inbox).toEqual([]);
    expect(await queued(notification)).toMatchObject([{ status: "cancelled", last_error }]);
  });

  it("stops when disabled, and requests still arrive", async () => {
    expect(await ok(seller, "disableNotificationEmail")).toEqual({ status: "disabled", eligible: false });
    expect(await queued(await notify())).toEqual([]);
  });

  it.each(["EMAIL_FROM", "EMAIL"])(
    "is off without %s, discovery says so, and requests still arrive",
    async (name) => {
      const unset = { [name]: undefined };
      expect(await capability("notification_email")).toBe("implemented_conditional");
      expect(await capability("notification_email", unset)).toBe("unavailable");
      expect(await read("/protocol.md", unset)).toContain("This deployment has no e-mail sender.");
      expect(verdict(await askForLink(unset))).toBe("503 email_unavailable");
      expect(await ok(seller, "getNotificationEmail", {}, { settings: unset })).toEqual({
        status: "verified",
        eligible: false,
      });
      expect(await queued(await notify(unset))).toEqual([]);
    },
  );
});
