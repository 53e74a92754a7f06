import { describe, expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { call, ok, send, verdict } from "../support/http.ts";
import { ownerOf, signInAs } from "../support/owners.ts";
import { newPassport } from "../support/passports.ts";
import { eventsOf, grant, newLead, newTrader, open } from "../support/trade.ts";
import { postForm } from "../surfaces/console-session.ts";

const admin = await newAdministrator();

const sendAsGiven = (as, { method, url, body }) => send(method, url, { as, body });
const ask = (as, terms) =>
  ok(as, "createAuthorizationRequest", { reason: "Please", scopes: ["credits:read"], ...terms });
const statusOf = async (as, { id }) => (await ok(as, "getAuthorizationRequest", { id })).status;

describe("a refused opening", () => {
  it("says all that it lacks, and succeeds after one visit by the owner, within the limit that they lowered", async () => {
    const seller = await newSeller(admin);
    const { quote } = await newLead(seller, await newBuyer(admin));
    const { request, credits } = (await call(seller, "openConversation", { quote_id: quote.id })).body
      .ask_owner_for;
    expect(request.body.mandate).toEqual({ max_credits_per_opening: 10, max_total_credits: 100 });
    const [asked, wanted] = [await sendAsGiven(seller, request), await sendAsGiven(seller, credits.request)];
    expect([asked.status, wanted.status, (await sendAsGiven(seller, request)).body.id]).toEqual([
      201,
      201,
      asked.body.id,
    ]);

    const { approval_url, user_code, id } = asked.body;
    const person = await signInAs(seller.invitation.contact_email);
    await person.submit(approval_url, "enterCode", {
      code: ` ${user_code.toLowerCase().replace("-", " – ")}`,
    });
    expect((await person.get(approval_url)).text).toMatch(/Pay credits to open.*You have 0 credits/s);
    await person.submit(approval_url, "approveRequest", {
      max_credits_per_opening: "10",
      max_total_credits: "15",
    });
    await ok(admin, "approveCreditRequest", { id: wanted.body.id });

    expect((await ok(seller, "getAuthorizationRequest", { id })).granted.mandate.max_total_credits).toBe(15);
    expect(await eventsOf(seller, "authorization_request.approved")).toEqual([
      { authorization_request_id: id },
    ]);
    await ok(seller, "sendMessage", { id: (await open(seller, quote)).id, body: "Yes" });
    const next = await call(seller, "openConversation", {
      quote_id: (await newLead(seller, await newBuyer(admin))).quote.id,
    });
    expect([verdict(next), (await sendAsGiven(seller, next.body.ask_owner_for.request)).status]).toEqual([
      "403 mandate_exceeded",
      201,
    ]);
  });

  it("asks only the operator when only credits are short", async () => {
    const seller = await newTrader(admin, { credits: 5 });
    const { quote } = await newLead(seller, await newBuyer(admin));
    expect(
      Object.keys((await call(seller, "openConversation", { quote_id: quote.id })).body.ask_owner_for),
    ).toEqual(["credits"]);
    await grant(admin, seller, 5);
    await open(seller, quote);
  });
});

describe("a claim", () => {
  it("takes both the mailbox and the code", async () => {
    const seller = await newSeller(admin);
    const asked = await ask(seller);
    const [mailboxOnly, codeOnly] = [await signInAs(seller.invitation.contact_email), await signInAs()];
    const page = `/account/participants/${seller.participant_id}`;
    expect((await mailboxOnly.get(asked.approval_url)).text).not.toContain("approveRequest");
    expect((await codeOnly.enter(asked.user_code)).status).toBe(400);
    for (const person of [mailboxOnly, codeOnly]) expect((await person.get(page)).status).toBe(404);
    expect((await ok(admin, "getParticipant", { id: seller.participant_id })).owner).toBeNull();
    await mailboxOnly.enter(asked.user_code);
    expect((await mailboxOnly.get(page)).status).toBe(200);
  });

  it("stops after five wrong codes in an hour, however many race, and then refuses the right one too", async () => {
    const seller = await newSeller(admin);
    const { user_code } = await ask(seller);
    const person = await signInAs(seller.invitation.contact_email);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, guess) => person.enter(`BBBB-BBB${guess}`)),
    );
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(5);
    expect((await person.enter(user_code)).status).toBe(429);
    travel(HOUR_MS + 1000);
    expect((await person.enter(user_code)).status).toBe(303);
  });

  it("refuses a code that is used or expired", async () => {
    const seller = await newSeller(admin);
    const codeFor = async () => (await ok(admin, "createClaimCode", { id: seller.participant_id })).user_code;
    const [old, person] = [await codeFor(), await signInAs(seller.invitation.contact_email)];
    travel(2 * DAY_MS + 1000);
    const fresh = await codeFor();
    const statuses = [];
    for (const code of [old, fresh, fresh]) statuses.push((await person.enter(code)).status);
    expect(statuses).toEqual([400, 303, 400]);
  });

  it("goes to the one address that a Passport named, whose holder can then end the Passport", async () => {
    const passport = await newPassport();
    const key = await ok(undefined, "createPassportKey", await passport.keyRequest());
    const { id, prove } = passport;
    const name = async (email) =>
      call(undefined, "namePassportOwner", {
        id,
        email,
        proof: await prove(`/api/v1/passports/${id}/owner`),
      });
    const person = await signInAs();
    const { user_code } = (await name(person.email)).body;
    expect(verdict(await name("other@owner.example"))).toBe("409 owner_already_named");
    const page = (await person.enter(user_code)).headers.get("Location");
    expect(verdict(await name(person.email))).toBe("409 already_owned");

    const nextKey = async () =>
      verdict(await call(undefined, "createPassportKey", await passport.keyRequest()));
    await person.submit(page, "pauseAgent");
    expect([await nextKey(), verdict(await call(key, "getMe"))]).toEqual([
      "403 agent_paused",
      "403 agent_paused",
    ]);
    await person.submit(page, "revokeAgent");
    expect([await nextKey(), verdict(await call(key, "getMe"))]).toEqual([
      "403 passport_revoked",
      "401 unauthorized",
    ]);
  });
});

describe("a request", () => {
  it("cannot be approved by its agent, another owner or another site", async () => {
    const seller = await newSeller(admin);
    const [person, other] = [await ownerOf(admin, seller), await ownerOf(admin, await newSeller(admin))];
    const asked = await ask(seller);
    const form = await person.fill(asked.approval_url, "approveRequest");
    const othersToken = (await other.fill("/account/code", "enterCode")).find(([name]) => name === "_token");
    const attempts = [
      await postForm(asked.approval_url, form, { Authorization: `Bearer ${seller.api_key}` }),
      await postForm(asked.approval_url, form, { Cookie: `souk_owner=${seller.api_key}` }),
      await other.post(asked.approval_url, [othersToken, ...form]),
      await person.post(asked.approval_url, form, { Origin: "https://evil.example" }),
    ];
    expect(attempts.map(({ status }) => status)).toEqual([401, 401, 404, 403]);
    expect(await statusOf(seller, asked)).toBe("pending");
    expect(verdict(await call(seller, "createClaimCode", { id: seller.participant_id }))).toBe(
      "401 unauthorized",
    );
    expect(
      verdict(await call(seller, "createAuthorizationRequest", { reason: "x", email: "me@evil.example" })),
    ).toBe("400 invalid_request");
  });

  it("shows its reason as text, is answered once, and ends after 48 hours", async () => {
    const seller = await newSeller(admin);
    const person = await ownerOf(admin, seller);
    const [asked, left] = [await ask(seller, { reason: '<script>alert("x")</script>' }), await ask(seller)];
    for (const page of [asked.approval_url, "/account"])
      expect((await person.get(page)).text).toContain("&lt;script&gt;alert");
    const forms = await Promise.all(
      ["approveRequest", "denyRequest"].map((id) => person.fill(asked.approval_url, id)),
    );
    const answers = await Promise.all(forms.map((form) => person.post(asked.approval_url, form)));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
    expect((await ok(seller, "getMe")).scopes.includes("credits:read")).toBe(
      (await statusOf(seller, asked)) === "approved",
    );
    const late = await person.fill(left.approval_url, "approveRequest");
    travel(2 * DAY_MS + 1000);
    expect([(await person.post(left.approval_url, late)).status, await statusOf(seller, left)]).toEqual([
      409,
      "expired",
    ]);
  });

  it("allows self-renewal, and follows a key that rotates while it waits", async () => {
    const seller = await newSeller(admin);
    const person = await ownerOf(admin, seller);
    const [renewal, scope] = [
      await ask(seller, { scopes: [], self_renew_until: fromNow(60 * DAY_MS) }),
      await ask(seller),
    ];
    await person.submit(renewal.approval_url, "approveRequest", {
      self_renew_until: fromNow(40 * DAY_MS).slice(0, 10),
    });
    const next = await ok(seller, "rotateKey");
    await person.submit(scope.approval_url, "approveRequest");
    expect(await ok(next, "getMyCredits")).toEqual({ balance: 0 });
  });

  it("is refused to a narrower key, with nothing asked, and past ten", async () => {
    const seller = await newSeller(admin);
    const narrow = await ok(seller, "createNarrowerKey", { label: "Reader", scopes: ["offers:read"] });
    const tried = async (as, terms) =>
      verdict(await call(as, "createAuthorizationRequest", { reason: "More", ...terms }));
    expect([await tried(narrow, { scopes: ["credits:read"] }), await tried(seller)]).toEqual([
      "403 narrower_key_cannot_ask",
      "400 invalid_request",
    ]);
    for (let count = 0; count < 10; count += 1) await ask(seller, { reason: `Try ${count}` });
    expect(await tried(seller, { scopes: ["credits:read"] })).toBe("409 too_many_requests_waiting");
  });
});
