import { describe, expect, it } from "vitest";
import { approve, newAdministrator, newBuyer, newOperator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { beforeCommit, dumpTables } from "../support/database.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import { publish, publishMany, watch } from "../support/offers.ts";
import { apply, connected, mailing, mailTo, ownerOf, signInAs } from "../support/owners.ts";
import {
  balanceOf,
  expectBalancedLedger,
  newConversation,
  newLead,
  newTrader,
  open,
} from "../support/trade.ts";

const admin = await newAdministrator();

const TABS = ["", "/activity", "/offers", "/questions", "/conversations", "/credits"];

describe("the owner's page", () => {
  it("shows its own participant without writing, and nothing to another owner", async () => {
    const { seller, conversation } = await newConversation(admin);
    const [person, other] = [await ownerOf(admin, seller), await ownerOf(admin, await newSeller(admin))];
    const paths = [...TABS, `/conversations/${conversation.id}`];
    const before = await dumpTables();
    for (const path of paths)
      expect(
        [(await person.get(person.page + path)).status, (await other.get(person.page + path)).status],
        path,
      ).toEqual([200, 404]);
    expect((await other.get(other.page + paths.at(-1))).status).toBe(404);
    expect((await other.post(person.page, await other.fill(other.page, "revokeAgent"))).status).toBe(404);
    expect(await dumpTables()).toEqual(before);
    expect((await person.get(`${person.page}/activity`)).text).toMatch(
      /You claimed.*Your agent paid to open a conversation about “A plain watch”.*The operator gave you credits/s,
    );
  });

  it("pauses an agent with its narrower keys, also in flight, and no other agent", async () => {
    const seller = await newSeller(admin);
    const person = await ownerOf(admin, seller);
    const assistant = await connected(person);
    const narrow = await ok(seller, "createNarrowerKey", { label: "Reader", scopes: ["offers:read"] });
    const pausing = beforeCommit(() => person.submit(person.page, "pauseAgent"));
    const answers = [
      await call(seller, "createOffer", watch(), pausing),
      await call(narrow, "getMe"),
      await call(assistant, "getMe"),
    ];
    expect(answers.map(verdict)).toEqual(["403 agent_paused", "403 agent_paused", "200"]);
    await person.submit(person.page, "resumeAgent");
    expect((await ok(narrow, "listMyOffers")).items).toEqual([]);
  });

  it("revokes an agent that rotated its key after the page was shown", async () => {
    const seller = await newSeller(admin, { self_renew_until: fromNow(DAY_MS) });
    const person = await ownerOf(admin, seller);
    const form = await person.fill(person.page, "revokeAgent");
    const next = await ok(seller, "rotateKey");
    await person.post(person.page, form);
    expect([await call(next, "getMe"), await call(seller, "rotateKey")].map(({ status }) => status)).toEqual([
      401, 401,
    ]);
  });

  it("shows what was delegated, and marks a name that an agent chose", async () => {
    const seller = await newTrader(admin);
    const person = await ownerOf(admin, seller);
    expect((await person.get(person.page)).text).toMatch(
      /Write messages in your name.*name="may_converse"[^>]* checked/s,
    );
    await publish(await ok(seller, "createNarrowerKey", { label: "The operator", scopes: ["offers:write"] }));
    expect((await person.get(`${person.page}/activity`)).text).toContain(
      "Your assistant “The operator” listed",
    );
  });

  it("ends an unused approval and the waiting requests with the agent", async () => {
    const seller = await newSeller(admin);
    const person = await ownerOf(admin, seller);
    const renewal = await approve(admin, seller.invitation, { renewal: true });
    await ok(seller, "createAuthorizationRequest", { reason: "Stale words", scopes: ["credits:read"] });
    await person.submit(person.page, "revokeAgent");
    expect(verdict(await call(renewal, "redeemSellerInvitation", renewal.redemption))).toBe(
      "401 unauthorized",
    );
    expect((await person.get("/account")).text).not.toContain("Stale words");
  });

  it("is reached through a corrected address, which no clerk can set", async () => {
    const seller = await newSeller(admin);
    const correction = { public_id: seller.invitation.public_id, contact_email: "Right@owner.example" };
    expect(
      (await call(await newOperator(admin, ["invitations:write"]), "updateSellerInvitation", correction))
        .status,
    ).toBe(403);
    await ownerOf(admin, { ...seller, invitation: await ok(admin, "updateSellerInvitation", correction) });
  });

  it("replaces the limits, and refuses half of one", async () => {
    const seller = await newTrader(admin);
    const person = await ownerOf(admin, seller);
    const set = (typed) => person.submit(person.page, "setPermissions", { may_converse: "on", ...typed });
    expect((await set({ max_total_credits: "5" })).text).toContain("Fill in both limits");
    await set({ max_credits_per_opening: "5", max_total_credits: "5" });
    const { quote } = await newLead(seller, await newBuyer(admin));
    expect(verdict(await call(seller, "openConversation", { quote_id: quote.id }))).toBe(
      "403 mandate_exceeded",
    );
  });

  it("renews an expired key, and replaces a lost one", async () => {
    const seller = await newTrader(admin);
    travel(31 * DAY_MS);
    const person = await ownerOf(admin, seller);
    await person.submit(person.page, "renewKey");
    await ok(seller, "getMyCredits");
    const { text } = await person.submit(person.page, "replaceKey", { carry_over: "on" });
    await ok({ api_key: /souk_pk_\w+/.exec(text)[0] }, "getMyCredits");
    expect(verdict(await call(seller, "getMe"))).toBe("401 unauthorized");
  });

  it("writes in a conversation as the person, unless it is suspended", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const person = await ownerOf(admin, buyer);
    const write = (body) =>
      person.submit(`${person.page}/conversations/${conversation.id}`, "sendMessage", { body });
    await ok(buyer, "sendMessage", { id: conversation.id, body: "First" });
    await write("It is me");
    await ok(admin, "setParticipantStatus", {
      id: buyer.participant_id,
      status: "suspended",
      reason: "Spam",
    });
    expect((await write("Again")).status).toBe(403);
    const { items } = await ok(seller, "listMessages", { id: conversation.id });
    expect(items.map(({ sender, author }) => `${sender} ${author}`)).toEqual(["buyer agent", "buyer owner"]);
  });

  it("exports a long history whole, with nothing of the other party", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    await publishMany(seller, Array(1200).fill({}));
    await ok(buyer, "sendMessage", { id: conversation.id, body: "Hello" });
    const person = await ownerOf(admin, seller);
    const { body, text } = await person.get("/account/export.json");
    expect(new Set(body.offers.map(({ public_id }) => public_id)).size).toBe(1201);
    expect(body).toMatchObject({
      owner: [{ email: person.email }],
      messages: [{ body: "Hello" }],
      credit_entries: [{ amount: 100 }, { amount: -10 }],
    });
    expect(text).not.toMatch(new RegExp(`${buyer.participant_id}|${buyer.invitation.contact_email}|hash`));
  });
});

describe("an application to sell", () => {
  it("takes the operator one step, credits included, and the dealer then lists and replies", async () => {
    const person = await signInAs();
    const { id } = await apply(admin, person);
    const { tally, answers } = await race(3, () =>
      call(admin, "approveApplication", { id, credits: 50 }, { settings: mailing }),
    );
    expect(tally).toEqual({ 200: 1, "409 already_decided": 2 });
    expect(mailTo(person.email).at(-1).text).toContain(
      answers.find(({ status }) => status === 200).body.participant_id,
    );
    const dealer = await connected(person, {
      may_converse: "on",
      max_credits_per_opening: "10",
      max_total_credits: "30",
    });
    const { quote } = await newLead(dealer, await newBuyer(admin));
    await ok(dealer, "sendMessage", { id: (await open(dealer, quote)).id, body: "Yes" });
    expect(await balanceOf(admin, dealer)).toBe(40);
    await expectBalancedLedger(admin);
  });

  it("gives no credits without that permission, and tells a declined applicant why", async () => {
    const person = await signInAs();
    const { id } = await apply(admin, person);
    const desk = await newOperator(admin, ["invitations:approve"]);
    expect(verdict(await call(desk, "approveApplication", { id, credits: 5 }))).toBe(
      "403 insufficient_scope",
    );
    await ok(desk, "declineApplication", { id, reason: "Watches only" }, { settings: mailing });
    expect([(await person.get("/account/sell")).text, mailTo(person.email).at(-1).text]).toEqual(
      Array(2).fill(expect.stringContaining("Watches only")),
    );
  });
});

it("keeps one request for credits pending, and grants it once", async () => {
  const seller = await newSeller(admin);
  await publish(seller);
  const { id } = await ok(seller, "createCreditRequest", { amount: 80, reason: "Busy" });
  expect(verdict(await call(seller, "createCreditRequest", { amount: 90, reason: "Busy" }))).toBe(
    "409 credit_request_pending",
  );
  expect((await race(3, () => call(admin, "approveCreditRequest", { id, amount: 60 }))).tally).toEqual({
    200: 1,
    "409 already_decided": 2,
  });
  expect([
    await balanceOf(admin, seller),
    (await ok(seller, "getMyCreditRequest", { id })).granted_amount,
  ]).toEqual([60, 60]);
});
