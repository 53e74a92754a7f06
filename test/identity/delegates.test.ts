import { describe, expect, it } from "vitest";
import { activate, newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit } from "../support/database.ts";
import { call, newAddress, ORIGIN, ok, race, send, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { newDevice, newPassport } from "../support/passports.ts";
import { ask, delegate, newTrader } from "../support/trade.ts";

const admin = await newAdministrator();

const narrow = (parent, scopes, more, options) =>
  call(parent, "createNarrowerKey", { label: "Delegate", scopes, ...more }, options);
const scopesOf = async (as) => (await ok(as, "getMe")).scopes;
const works = async (as) => (await call(as, "getMe")).status === 200;

describe("a narrower key", () => {
  it("never has more than its parent has at that moment", async () => {
    const parent = await newTrader(admin);
    expect((await narrow(parent, ["contact_requests:write"])).body.required).toBe("contact_requests:write");
    const child = (await narrow(parent, ["offers:read", "credits:read"])).body;
    expect(await scopesOf(child)).toEqual(["offers:read", "credits:read"]);
    await ok(admin, "revokeDelegation", { id: parent.delegation.id });
    expect(await scopesOf(child)).toEqual(["offers:read"]);
    await expect(delegate(admin, { key_id: child.id })).rejects.toThrow("key_not_eligible");
  });

  it("cannot make keys, renew itself or open conversations", async () => {
    const parent = await newTrader(admin, { terms: { self_renew_until: fromNow(DAY_MS) } });
    const child = (await narrow(parent, ["offers:read"])).body;
    const attempts = [
      narrow(parent, ["conversations:open"]),
      narrow(child, ["offers:read"]),
      call(child, "rotateKey"),
    ];
    expect((await Promise.all(attempts)).map(verdict)).toEqual([
      "403 not_delegable",
      "403 not_delegable",
      "403 self_renewal_not_approved",
    ]);
    expect(verdict(await call(child, "revokeMyKey", { id: parent.key_id }))).toBe("404 not_found");
  });

  it("never outlives its parent, and is not the key whose grants carry over", async () => {
    const parent = await newTrader(admin);
    const child = (await narrow(parent, ["offers:read"], { expires_at: fromNow(90 * DAY_MS) })).body;
    expect(child.expires_at).toBe(parent.expires_at);
    const renewed = await activate(admin, parent.invitation, { renewal: true, carry_over: true });
    expect([await works(child), await scopesOf(renewed)]).toEqual([
      false,
      expect.arrayContaining(["conversations:open"]),
    ]);
  });

  it("is revoked by its parent, by itself, or with its parent, also in a race", async () => {
    const parent = await newSeller(admin);
    const [first, second, third] = (await race(3, () => narrow(parent, ["offers:read"]))).answers.map(
      ({ body }) => body,
    );
    await ok(parent, "revokeMyKey", { id: first.id });
    await ok(second, "revokeMyKey", { id: second.id });
    expect(await Promise.all([first, second, third].map(works))).toEqual([false, false, true]);
    const revocation = beforeCommit(() => ok(admin, "revokeKey", { key_id: parent.key_id }));
    expect(verdict(await narrow(parent, ["offers:read"], {}, revocation))).toBe("401 unauthorized");
    expect(await works(third)).toBe(false);
  });
});

it("an agent that can only GET finds an offer, and its delegate acts on the action package alone", async () => {
  await publish(await newSeller(admin), { title: "Fetchable chronograph" });
  const get = async (url) => (await send("GET", url)).body;

  const [, searchPath] = /`GET (\S+)\?q=/.exec(await get("/llms.txt"));
  const { items } = await get(`${searchPath}?q=fetchable`);
  const action = await get((await get(items[0].url)).actions.contact);

  const as = (await narrow(await newBuyer(admin), [action.grants[0].scope, "contact_requests:read"])).body;
  const done = await send(action.method, action.url, {
    as,
    body: action.example,
    headers: { "Idempotency-Key": crypto.randomUUID() },
  });
  const readBack = await send("GET", action.read_back_url.replace("{id}", done.body.id), { as });
  expect([done.status, readBack.body]).toEqual([
    201,
    expect.objectContaining({ status: "pending", message: action.example.message }),
  ]);
});

describe("a Passport", () => {
  const getKey = (input, options) => call(undefined, "createPassportKey", input, options);

  it("takes a buyer from nothing to a contact request, with a key that lasts an hour", async () => {
    travel(0);
    const passport = await newPassport();
    const buyer = (await getKey(await passport.keyRequest())).body;
    expect(buyer).toMatchObject({ participant_id: passport.participant_id, expires_at: fromNow(HOUR_MS) });
    expect((await ask(buyer, await publish(await newSeller(admin)))).status).toBe("pending");
    const again = await call(undefined, "createPassport", await passport.enrolment());
    expect([again.status, again.body.id]).toEqual([200, passport.id]);

    await ok(admin, "setParticipantStatus", {
      id: passport.participant_id,
      status: "suspended",
      reason: "Spam",
    });
    expect(verdict(await getKey(await passport.keyRequest()))).toBe("403 account_suspended");
  });

  it("takes a proof once, however many race", async () => {
    const request = await (await newPassport()).keyRequest();
    expect((await race(10, () => getKey(request))).tally).toEqual({ 201: 1, "401 invalid_proof": 9 });
    const enrolment = await (await newDevice()).enrolment();
    expect((await race(5, () => call(undefined, "createPassport", enrolment))).tally).toEqual({
      201: 1,
      "401 invalid_proof": 4,
    });
  });

  it("refuses a proof that is for another URL, too long-lived, of another type or key, or expired", async () => {
    const passport = await newPassport();
    const now = Math.floor(Date.now() / 1000);
    const stale = await passport.keyRequest();
    for (const request of [
      await passport.keyRequest({ aud: `${ORIGIN}/api/v1/passports` }),
      await passport.keyRequest({ exp: now + 310 }),
      await passport.keyRequest({ iat: now + 3600, exp: now + 3700 }),
      await passport.keyRequest({ jti: undefined }),
      await passport.keyRequest({}, { typ: "JWT" }),
      { id: passport.id, proof: await (await newDevice()).prove(`/api/v1/passports/${passport.id}/keys`) },
      { id: passport.id, proof: "not.a.proof" },
    ]) {
      expect(verdict(await getKey(request))).toBe("401 invalid_proof");
    }
    travel(5 * MINUTE_MS);
    expect(verdict(await getKey(stale))).toBe("401 invalid_proof");
  });

  it("is limited to 20 a day for an address", async () => {
    const options = { headers: { "CF-Connecting-IP": newAddress() } };
    const enroll = async () =>
      call(undefined, "createPassport", await (await newDevice()).enrolment(), options);
    expect((await race(23, enroll)).tally).toEqual({ 201: 20, "429 rate_limited": 3 });
    travel(DAY_MS + MINUTE_MS);
    expect(verdict(await enroll())).toBe("201");
  });

  it("is refused by default, and discovery says so", async () => {
    const closed = { settings: { BUYER_ENROLLMENT: undefined } };
    const stateUnder = async (options) =>
      (await send("GET", "/api/v1/status", options)).body.capabilities.public_buyer_enrollment.state;
    expect(verdict(await call(undefined, "createPassport", {}, closed))).toBe("403 enrollment_closed");
    expect(verdict(await getKey(await (await newPassport()).keyRequest(), closed))).toBe(
      "403 enrollment_closed",
    );
    expect([await stateUnder(closed), await stateUnder()]).toEqual(["unavailable", "available"]);
  });
});
