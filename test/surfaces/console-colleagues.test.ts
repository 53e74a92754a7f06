import { expect, it } from "vitest";
import { EVERY_PERMISSION } from "../../src/identity/scopes.ts";
import { operations } from "../../src/surfaces/operations.ts";
import { operatorNotices } from "../../src/surfaces/pages/console/operator/notices.ts";
import { invite, newAdministrator, newOperator, newSeller } from "../support/actors.ts";
import { DAY_MS, travel } from "../support/clock.ts";
import { call, ok } from "../support/http.ts";
import { grant, newConversation, newTrader } from "../support/trade.ts";
import { signIn } from "./console-session.ts";

const admin = await newAdministrator();
const { get, fill, post, submit, noticeAfter } = await signIn(admin);

const all = (pattern, text) => [...text.matchAll(pattern)].map(([, match]) => match);

const commands = operations.filter(
  ({ kind, access }) => kind === "command" && access.actors?.[0] === "operator",
);

it("has words of its own for what each command did", () => {
  expect(commands.filter(({ id, secrets }) => !secrets && !operatorNotices[id]).map(({ id }) => id)).toEqual(
    [],
  );
});

/** Their forms stand beside a listing that the same permission reads. */
const BESIDE_A_ROW = ["takeDownOffer", "restoreOffer", "approveCreditRequest", "declineCreditRequest"];

it.each(EVERY_PERMISSION)(
  "gives a colleague with only %s a page, with a form for each change",
  async (permission) => {
    const colleague = await signIn(await newOperator(admin, [permission]));
    const menu = all(/href="(\/console\/[\w-]+)"/g, (await colleague.get("/console")).text);
    const pages = await Promise.all([...menu, `${menu[0]}?role=buyer`].map(colleague.get));
    expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200]));
    const forms = [
      ...BESIDE_A_ROW,
      ...all(/name="_operation" value="(\w+)"/g, pages.map(({ text }) => text).join()),
    ];
    expect(
      commands
        .filter(({ id, access }) => access.scope === permission && !forms.includes(id))
        .map(({ id }) => id),
    ).toEqual([]);
  },
);

it("lets a colleague who may only reverse do so by the grant's ID", async () => {
  const { id } = await grant(admin, await newSeller(admin), 50);
  const colleague = await signIn(await newOperator(admin, ["credits:reverse"]));
  expect((await colleague.get("/console/by-id")).text).toMatch(/>Grant ID<.*>Credits</s);
  const typed = { grant_id: ` ${id} `, amount: "20", reference: "r", reason: "A mistake" };
  expect(await colleague.noticeAfter(await colleague.submit("/console/by-id", "reverseGrant", typed))).toBe(
    "good: Took back 20 credits.",
  );
});

it("offers ready roles, and says that a new permission takes a new key", async () => {
  expect(all(/value="([\w:]+)" checked/g, (await get("/console/operators?role=moderator")).text)).toContain(
    "offers:takedown",
  );
  const { operator_id: id } = await ok(await newOperator(admin, ["audit:read"]), "getOperatorMe");
  await ok(admin, "updateOperator", { id, permissions: ["audit:read", "ledger:read"] });
  expect((await get(`/console/operators/${id}`)).text).toContain("No key here has ledger:read.");
});

it("names whom a case concerns, and withdraws a finding after it has closed", async () => {
  const { seller, buyer, conversation } = await newConversation(admin);
  const { id: investigation_id } = await ok(admin, "openInvestigation", {
    conversation_id: conversation.id,
    reason: "Late",
  });
  await ok(admin, "recordFinding", {
    investigation_id,
    determination: "supported",
    statement: "It was late.",
  });
  const path = `/console/investigations/${investigation_id}`;
  const late = await fill(path, "addEvidence", { content: "A long account" });
  await ok(admin, "closeInvestigation", { investigation_id });
  expect((await post(path, late)).text).toMatch(/What you typed.*A long account/s);
  const named = [seller, buyer].map(
    ({ participant_id, invitation }) => `${participant_id}">${invitation.display_name}`,
  );
  for (const page of [path, "/console/investigations"])
    expect((await get(page)).text).toMatch(new RegExp(`A plain watch.*${named.join(".*")}`, "s"));
  expect(await noticeAfter(await submit(path, "withdrawFinding", { reason: "Wrong" }))).toBe(
    "good: The finding is withdrawn.",
  );
  expect((await get("/console/audit")).text).toMatch(/Withdraw finding(?:(?!<\/tr>).)*>A plain watch</s);
});

it("shows a participant's grants and mandates in its audit trail, by name", async () => {
  const { participant_id, invitation } = await newTrader(admin);
  expect((await get(`/console/audit?resource_id=${participant_id}`)).text).toMatch(
    new RegExp(`Create mandate.*Create delegation.*Grant credits.*>${invitation.display_name}<`, "s"),
  );
});

it("finds a participant by part of its name or address, whatever the case and accents", async () => {
  const { participant_id, invitation } = await newSeller(admin);
  await ok(admin, "updateSellerInvitation", {
    public_id: invitation.public_id,
    display_name: "École 100% Söhne",
  });
  for (const q of [
    " 100% école",
    "SÖHNE",
    "ecole sohne",
    "Soehne 100%",
    invitation.contact_email.toUpperCase(),
    participant_id,
  ]) {
    const { text } = await get(`/console/participants/?${new URLSearchParams({ q })}`);
    expect(all(/href="\/console\/participants\/(\w+)/g, text), q).toEqual([participant_id]);
  }
});

it("corrects and cancels an invitation, and explains a fault in plain words", async () => {
  const { public_id } = await invite(admin);
  const path = `/console/invitations/seller/${public_id}`;
  const correct = (typed) => submit(path, "updateSellerInvitation", typed);
  expect(
    all(
      /class="error">(.*?)</g,
      (await correct({ display_name: "x".repeat(121), contact_email: "ann@" })).text,
    ),
  ).toEqual([
    expect.stringMatching(/at most 120 characters/),
    "Must be an e-mail address, such as ann@shop.example",
  ]);
  expect((await submit("/console/operators", "createOperator", { name: "Desk" })).text).toContain(
    "Tick at least one",
  );
  expect(
    await noticeAfter(await correct({ display_name: "Ann", contact_email: "ann@shop.example" })),
  ).toContain("Ann, at ann@shop.example");
  await submit(path, "cancelSellerInvitation");
  expect((await get(path)).text).toMatch(/>Cancelled<.*was cancelled before/s);
  const listed = async (status) =>
    (await get(`/console/invitations?status=${status}`)).text.includes(public_id);
  expect([await listed("cancelled"), await listed("expired"), await listed("pending")]).toEqual([
    true,
    false,
    false,
  ]);
  const approval = { public_id, client_binding_hash: "a".repeat(64), owner_attestation: "By telephone" };
  expect((await call(admin, "approveSellerInvitation", approval)).body.detail).toContain("was cancelled");
});

it("names who holds each delegation and mandate", async () => {
  const { participant_id, invitation } = await newTrader(admin);
  const named = `href="/console/participants/${participant_id}">${invitation.display_name}<`;
  expect((await get("/console/authority")).text).toMatch(new RegExp(`${named}.*Mandates.*${named}`, "s"));
});

it("names the holder of a key in the audit log", async () => {
  const { id } = await ok(admin, "createOperator", { name: "Night desk", permissions: ["audit:read"] });
  await ok(admin, "createOperatorKey", { id, scopes: ["audit:read"] });
  const { items } = await ok(admin, "listAuditEvents", { limit: 1 });
  expect(items).toMatchObject([{ operation: "createOperatorKey", resource_name: "Night desk" }]);
});

it("leads back into the console from a wrong path or a search that is too long", async () => {
  const [missing, refused] = [
    await get("/console/nowhere"),
    await get(`/console/participants?q=${"x".repeat(300)}`),
  ];
  expect([missing.status, refused.status]).toEqual([404, 400]);
  expect(missing.text).toContain('<a href="/console">Back to the overview</a>');
  expect(refused.text).toMatch(/Your search: Must .*254 characters.*href="\/console\/participants">Start/s);
});

it("merges lines of prices that two colleagues added at once", async () => {
  const form = await fill("/console/pricing", "setPricing", {
    default_credits: "10",
    by_category: "art = 3",
  });
  await ok(admin, "setPricing", { default_credits: 10, by_category: { cars: 40 } });
  expect((await post("/console/pricing", form)).text).toContain("cars = 40\nart = 3</textarea>");
});

it("keeps a seller whose key has expired on the overview", async () => {
  const { participant_id } = await newSeller(admin);
  travel(31 * DAY_MS);
  const later = await signIn(admin);
  for (const path of ["/console", `/console/participants/${participant_id}`])
    expect((await later.get(path)).text).toMatch(/Key expired/);
  const { participant_id: fresh } = await newSeller(admin);
  const expired = (await ok(admin, "listParticipants", { key_expired: true })).items.map(({ id }) => id);
  expect([expired.includes(participant_id), expired.includes(fresh)]).toEqual([true, false]);
});

it("undoes no colleague's correction of an invitation, and says when a form has no change", async () => {
  const { public_id, display_name, contact_email } = await invite(admin);
  const path = `/console/invitations/seller/${public_id}`;
  const stale = await fill(path, "updateSellerInvitation", { display_name: "Bo", contact_email });
  const unchanged = await submit(path, "updateSellerInvitation", { display_name, contact_email });
  expect(unchanged.text).toContain("no change in it");
  await ok(admin, "updateSellerInvitation", { public_id, contact_email: "right@shop.example" });
  expect(await noticeAfter(await post(path, stale))).toContain("Bo, at right@shop.example");
});

it("lifts no limit on deals that was set since the form was shown", async () => {
  const { participant_id: id } = await newSeller(admin);
  const path = `/console/participants/${id}`;
  const stale = await fill(path, "setDealLimits", { max_discount_percent: "" });
  await ok(admin, "setDealLimits", { id, max_discount_percent: 10 });
  expect((await post(path, stale)).text).toMatch(
    /Someone else changed this.*name="max_discount_percent"[^>]*value="10"/s,
  );
  expect(await ok(admin, "getDealLimits", { id })).toMatchObject({ max_discount_percent: 10, version: 1 });
});
