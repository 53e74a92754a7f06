import { describe, expect, it } from "vitest";
import { operatorConsole } from "../../src/surfaces/pages/console/operator/console.tsx";
import { invite, newAdministrator, newBuyer, newOperator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { dumpTables, dumpText } from "../support/database.ts";
import { newStore } from "../support/exchange.ts";
import { allPages, call, ORIGIN, ok, send, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { newPassport } from "../support/passports.ts";
import { newConversation } from "../support/trade.ts";
import { postForm, signIn } from "./console-session.ts";

const admin = await newAdministrator();

const INVITATIONS = "/console/invitations";
const newOwner = () => ({
  display_name: "Hill Street",
  contact_email: `${crypto.randomUUID()}@hill.example`,
});

describe("a console session", () => {
  it("is an HttpOnly, SameSite cookie that holds no key and is not stored", async () => {
    const { setCookie, secret, get } = await signIn(admin);
    expect(setCookie.split("; ")).toEqual(
      expect.arrayContaining(["HttpOnly", "SameSite=Strict", "Path=/console", "Max-Age=3600"]),
    );
    expect(setCookie).not.toContain(admin.api_key.slice(-20));
    expect(await dumpText()).not.toContain(secret);
    const page = await get("/console");
    expect(page.status).toBe(200);
    expect(page.headers.get("Cache-Control")).toContain("no-store");
    expect(page.text).not.toContain(secret);
  });

  it("is not given for an unknown key or an agent's", async () => {
    for (const key of [`${admin.api_key}x`, (await newSeller(admin)).api_key]) {
      const answer = await postForm("/console/sign-in", { key });
      expect(answer.headers.get("Set-Cookie")).toBeNull();
      expect(answer.text).toContain('role="alert"');
      expect(answer.text).not.toContain(key);
    }
  });

  it("dies with its key", async () => {
    const desk = await newOperator(admin, ["audit:read"]);
    const { get } = await signIn(desk);
    expect((await get("/console/audit")).status).toBe(200);
    await ok(admin, "revokeKey", { key_id: desk.key_id });
    expect((await get("/console/audit")).status).toBe(401);
  });

  it("dies at sign-out, though the browser keeps the cookie", async () => {
    const { get, post, fill } = await signIn(admin);
    const { _token } = Object.fromEntries(await fill(INVITATIONS, "createSellerInvitation", {}));
    expect((await post("/console/sign-out", { _token })).status).toBe(303);
    expect((await get("/console")).status).toBe(401);
    expect((await postForm("/console/sign-out", { _token })).status).toBe(303);
  });

  it("dies after an hour", async () => {
    const { get } = await signIn(admin);
    travel(HOUR_MS - MINUTE_MS);
    expect((await get("/console")).status).toBe(200);
    travel(MINUTE_MS);
    expect((await get("/console")).status).toBe(401);
  });

  it("works on no API route, and a key is no session", async () => {
    const { Cookie, secret } = await signIn(admin);
    for (const headers of [{ Cookie }, { Authorization: `Bearer ${secret}` }]) {
      expect((await send("GET", "/api/v1/platform/me", { headers })).status).toBe(401);
      const body = newOwner();
      expect((await send("POST", "/api/v1/platform/seller-invitations", { headers, body })).status).toBe(401);
    }
    const headers = { Cookie: Cookie.replace(secret, admin.api_key) };
    expect((await send("GET", "/console", { headers })).status).toBe(401);
  });
});

describe("a console form", () => {
  it("changes nothing if it comes from another site or lacks its session's token", async () => {
    const [ours, other] = [await signIn(admin), await signIn(admin)];
    const form = await ours.fill(INVITATIONS, "createSellerInvitation", newOwner());
    const before = await dumpTables();
    const answers = [
      await ours.post(INVITATIONS, form, { Origin: "https://elsewhere.example" }),
      await ours.post(INVITATIONS, form, { "Sec-Fetch-Site": "same-site" }),
      await ours.post(
        INVITATIONS,
        form.filter(([name]) => name !== "_token"),
      ),
      await other.post(INVITATIONS, form),
      await ours.post("/console/sign-out", {}, { Origin: "https://elsewhere.example" }),
      await postForm("/console/sign-in", { key: admin.api_key }, { "Sec-Fetch-Site": "cross-site" }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(403));
    expect(await dumpTables()).toEqual(before);
    expect((await ours.post(INVITATIONS, form)).status).toBe(303);
  });

  it("acts once however often it is sent", async () => {
    const { fill, post } = await signIn(admin);
    const owner = newOwner();
    const form = await fill(INVITATIONS, "createSellerInvitation", owner);
    const answers = await Promise.all([1, 2, 3].map(() => post(INVITATIONS, form)));
    const made = (await allPages(admin, "listSellerInvitations")).filter(
      (each) => each.contact_email === owner.contact_email,
    );
    expect(made).toHaveLength(1);
    expect(answers.map(({ headers }) => headers.get("Location"))).toEqual(
      Array(3).fill(`${INVITATIONS}/seller/${made[0].public_id}`),
    );
  });

  it("shows a new secret once", async () => {
    const { fill, post, get } = await signIn(admin);
    const { id } = await ok(admin, "createOperator", { name: "Desk", permissions: ["audit:read"] });
    const path = `/console/operators/${id}`;
    const form = await fill(path, "createOperatorKey", { scopes: "audit:read" });
    const [api_key] = /souk_ok_[\w-]+/.exec((await post(path, form)).text);
    expect(await ok({ api_key }, "getOperatorMe")).toMatchObject({ operator_id: id, scopes: ["audit:read"] });
    expect((await post(path, form)).text + (await get(path)).text).not.toContain("souk_ok_");
    expect((await ok(admin, "listKeys", { principal_id: id })).items).toHaveLength(1);
  });

  it("keeps what was typed when refused, and says what to fix", async () => {
    const { submit } = await signIn(admin);
    const answer = await submit("/console/pricing", "setPricing", {
      default_credits: "12",
      by_category: "cars: <40>",
    });
    expect(answer.status).toBe(400);
    expect(answer.text).toContain('value="12"');
    expect(answer.text).toMatch(/aria-invalid="true"[^>]*>cars: &lt;40&gt;<\/textarea>/);
    expect(answer.text).toContain('<p class="error">Must be lines such as &quot;watches = 20&quot;</p>');
  });

  it("says when a grant had been made before", async () => {
    const { participant_id } = await newSeller(admin);
    const { submit, noticeAfter } = await signIn(admin);
    const typed = { amount: "1,000", grant_reference: crypto.randomUUID(), reason: "Welcome" };
    const grant = async () =>
      noticeAfter(await submit(`/console/participants/${participant_id}`, "grantCredits", typed));
    expect([await grant(), await grant()]).toEqual([
      "good: Granted 1,000 credits.",
      "wait: This was already recorded, so nothing was added.",
    ]);
    expect((await ok(admin, "listGrants")).items[0].amount).toBe(1000);
  });

  it("gives the most that can be settled in dollars", async () => {
    const { id } = await newStore(admin);
    const { submit } = await signIn(admin);
    const typed = { amount_cents: "5", reference: "invoice-1" };
    const { text } = await submit(`/console/apps/${id}`, "recordSettlement", typed);
    expect(text).toContain("Record at most $0.00:");
  });

  it("does not overwrite a concurrent request's change", async () => {
    const { fill, post } = await signIn(admin);
    const { id } = await ok(admin, "createOperator", { name: "Desk", permissions: ["audit:read"] });
    const path = `/console/operators/${id}`;
    const form = await fill(path, "updateOperator", { name: "Mine", permissions: "audit:read" });
    await ok(admin, "updateOperator", { id, name: "Theirs" });
    expect((await post(path, form)).text).toContain("Someone else changed this meanwhile");
    expect((await ok(admin, "getOperator", { id })).name).toBe("Theirs");
  });
});

describe("the operator console", () => {
  it("changes no table when any page is read", async () => {
    const { seller, buyer, conversation, offer } = await newConversation(admin);
    await newStore(admin);
    const newest = async (list) => (await ok(admin, list)).items[0].id;
    const ids = {
      invitations: seller.invitation.public_id,
      participants: seller.participant_id,
      categories: "watches",
      grants: await newest("listGrants"),
      investigations: (
        await ok(admin, "openInvestigation", { conversation_id: conversation.id, reason: "Late" })
      ).id,
      reports: (await ok(buyer, "reportConversation", { id: conversation.id, reason: "scam" })).id,
      apps: await newest("listApps"),
      accounts: await newest("listParticipants"),
      operators: await newest("listOperators"),
    };
    const { get } = await signIn(admin);
    const before = await dumpTables();
    for (const route of Object.keys(operatorConsole.pages)) {
      const path = route.replace(":role", "seller").replace(":id", ids[route.split("/")[1]]);
      expect((await get(`/console${path}?check=1&offer=${offer.public_id}`)).status, route).toBe(200);
    }
    expect(await dumpTables()).toEqual(before);
  });

  it("shows an operator only the links and forms that work for it", async () => {
    const { participant_id } = await newSeller(admin);
    const { get } = await signIn(
      await newOperator(admin, ["participants:read", "credits:grant:promotional"]),
    );
    const { text } = await get(`/console/participants/${participant_id}`);
    const all = (pattern) => [...text.matchAll(pattern)].map(([, match]) => match);
    expect(all(/href="\/console\/(\w+)/g)).toEqual(["participants", "owners", "grants"]);
    expect(all(/name="_operation" value="(\w+)"/g)).toEqual(["grantCredits"]);
    expect((await get("/console")).status).toBe(200);
    expect((await get("/console/audit")).status).toBe(403);
  });

  it("takes an offer down by its pasted address", async () => {
    const { public_id } = await publish(await newSeller(admin));
    const { submit, get } = await signIn(admin);
    expect((await get("/console/takedown?offer=watch")).text).toContain("That holds no offer ID");
    const query = new URLSearchParams({ offer: ` ${ORIGIN}/offers/${public_id}?from=mail ` });
    await submit(`/console/takedown?${query}`, "takeDownOffer", { reason: "Stolen photographs" });
    expect(verdict(await call(undefined, "getOffer", { public_id }))).toMatch(/^404/);
  });

  it("keeps a reported problem on the overview until it is investigated", async () => {
    const { buyer, conversation } = await newConversation(admin);
    const conversation_id = conversation.id;
    await ok(buyer, "reportOutcome", { id: conversation_id, outcome: "problem", note: "No papers came" });
    const { get } = await signIn(admin);
    expect((await get("/console")).text).toContain("No papers came");
    const { id } = await ok(admin, "openInvestigation", { conversation_id, reason: "Papers" });
    await ok(admin, "closeInvestigation", { investigation_id: id });
    expect((await get("/console")).text).not.toContain("No papers came");
    expect((await ok(admin, "listOutcomes", { conversation_id, investigated: true })).items).toHaveLength(1);
  });

  it("lists invitations by status", async () => {
    const lapsed = await invite(admin);
    travel(Date.parse(lapsed.expires_at) - Date.now());
    const [waiting, { invitation: activated }] = [await invite(admin), await newSeller(admin)];
    const made = [lapsed, waiting, activated].map(({ public_id }) => public_id);
    for (const [index, status] of ["expired", "pending", "activated"].entries()) {
      const listed = (await allPages(admin, "listSellerInvitations", { status })).map(
        ({ public_id }) => public_id,
      );
      expect(made.filter((id) => listed.includes(id))).toEqual([made[index]]);
    }
  });

  it("names the keys that will soon need renewing, and no others", async () => {
    const [seller, revoked] = [await newSeller(admin), await newBuyer(admin)];
    await ok(admin, "revokeKey", { key_id: revoked.key_id });
    travel(Date.parse(seller.expires_at) - Date.now() - DAY_MS);
    const narrower = await ok(seller, "createNarrowerKey", { scopes: ["offers:read"], label: "Reader" });
    const passportKey = await ok(undefined, "createPassportKey", await (await newPassport()).keyRequest());
    const others = [revoked, passportKey, await newSeller(admin)].map(({ key_id }) => key_id);
    const expiring = async () =>
      (await allPages(admin, "listKeys", { expires_before: fromNow(2 * DAY_MS) })).map(({ id }) => id);
    const soon = await expiring();
    expect([seller.key_id, narrower.id, ...others].filter((id) => soon.includes(id))).toEqual([
      seller.key_id,
    ]);
    expect((await (await signIn(admin)).get("/console")).text).toContain(seller.key_id);
    travel(DAY_MS);
    expect(await expiring()).not.toContain(seller.key_id);
  });
});
