import { afterEach, describe, expect, it } from "vitest";
import { activate, newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { beforeCommit, rows } from "../support/database.ts";
import { allPages, call, ok, race, send, verdict } from "../support/http.ts";
import {
  balanceOf,
  delegate,
  eventsOf,
  expectBalancedLedger,
  grant,
  mandate,
  newConversation,
  newLead,
  newTrader,
  open,
  quote,
} from "../support/trade.ts";

const admin = await newAdministrator();

const tryOpening = (seller, { id }, options, more) =>
  call(seller, "openConversation", { quote_id: id, ...more }, options);
const setPricing = (default_credits, by_category) =>
  ok(admin, "setPricing", { default_credits, by_category });

async function newDeal(traderTerms, leads = 1) {
  const [seller, buyer] = await Promise.all([newTrader(admin, traderTerms), newBuyer(admin)]);
  const all = await Promise.all(Array.from({ length: leads }, () => newLead(seller, buyer)));
  return { seller, buyer, ...all[0], quotes: all.map((lead) => lead.quote) };
}

afterEach(async () => {
  await expectBalancedLedger(admin);
  await setPricing(10, {});
});

describe("a quote", () => {
  it("is free, lasts an hour, and is reused until then", async () => {
    travel(0);
    const { seller, buyer, request, quote: first } = await newDeal();
    expect(first).toMatchObject({
      status: "open",
      opening_credits: 10,
      max_total_credits: 10,
      pricing_version: 1,
    });
    expect(first.expires_at).toBe(fromNow(HOUR_MS));
    expect(verdict(await call(buyer, "createQuote", { id: request.id }))).toBe("404 not_found");
    const kept = { headers: { "Idempotency-Key": "kept" } };
    const reused = await call(seller, "createQuote", { id: request.id }, kept);
    expect([reused.status, reused.body]).toEqual([200, first]);

    travel(HOUR_MS);
    expect((await ok(seller, "getQuote", { id: first.id })).status).toBe("expired");
    expect(verdict(await tryOpening(seller, first))).toBe("409 quote_expired");
    expect((await ok(seller, "createQuote", { id: request.id }, kept)).id).toBe(first.id);
    expect((await race(10, () => call(seller, "createQuote", { id: request.id }))).tally).toEqual({
      201: 1,
      200: 9,
    });
    expect(await balanceOf(admin, seller)).toBe(100);
  });

  it("goes stale with the pricing or the offer's category", async () => {
    const { seller, offer, request, quote: first } = await newDeal();
    await setPricing(0, { "classic-cars": 40 });
    expect(verdict(await tryOpening(seller, first))).toBe("409 quote_stale");
    const second = await quote(seller, request);
    await ok(seller, "updateOffer", { public_id: offer.public_id, category: "classic_cars" });
    expect(await ok(seller, "getQuote", { id: second.id })).toMatchObject({
      status: "stale",
      opening_credits: 0,
    });
    const third = await quote(seller, request);
    expect((await open(seller, third)).charged_credits).toBe(40);
    expect((await ok(seller, "getQuote", { id: third.id })).status).toBe("used");
  });

  it("of nothing opens a conversation and moves no credit", async () => {
    await setPricing(0);
    const { seller, quote } = await newDeal();
    expect((await open(seller, quote)).charged_credits).toBe(0);
    expect((await ok(seller, "listMyCreditEntries")).items).toHaveLength(1);
  });
});

describe("an opening", () => {
  it("is refused to a plain seller key, which is told what to ask for, and works once that is done", async () => {
    const [seller, buyer] = await Promise.all([newSeller(admin), newBuyer(admin)]);
    const { quote } = await newLead(seller, buyer);
    const { key_id } = seller;
    const record = ({ method, url, body }) =>
      send(method, url, { as: admin, body: { ...body, owner_attestation: "Yes" } });
    const unread = await call(seller, "listConversations");
    expect(unread.body.ask_owner_for.delegation.body).toEqual({ key_id, scopes: ["conversations:read"] });

    const unscoped = await tryOpening(seller, quote);
    expect([verdict(unscoped), unscoped.body.required]).toEqual([
      "403 insufficient_scope",
      "conversations:open",
    ]);
    expect(unscoped.body.ask_owner_for.mandate.body).toEqual({ key_id });
    await record(unscoped.body.ask_owner_for.delegation);
    const unmandated = await tryOpening(seller, quote);
    expect(verdict(unmandated)).toBe("403 mandate_required");
    await record(unmandated.body.ask_owner_for.mandate);
    expect(verdict(await tryOpening(seller, quote))).toBe("402 insufficient_credits");
    await grant(admin, seller, 10);
    const { id } = await open(seller, quote);
    expect((await ok(seller, "getConversation", { id })).status).toBe("open");
    expect(await balanceOf(admin, seller)).toBe(0);
  });

  it("cannot use the mandate of another key of the same seller", async () => {
    const { seller, quote } = await newDeal();
    const renewed = await activate(admin, seller.invitation, { renewal: true, carry_over: false });
    await delegate(admin, renewed);
    expect(verdict(await tryOpening(renewed, quote, {}, { mandate_id: seller.mandate.id }))).toBe(
      "403 mandate_required",
    );
  });

  it("uses the mandate with room that expires first", async () => {
    const { seller, quotes } = await newDeal({}, 3);
    const small = await mandate(admin, seller, { max_credits_per_opening: 9, expires_at: fromNow(HOUR_MS) });
    const soon = await mandate(admin, seller, {
      max_credits_per_opening: 10,
      max_total_credits: 10,
      expires_at: fromNow(DAY_MS),
    });
    expect((await open(seller, quotes[0])).mandate_id).toBe(soon.id);
    expect((await open(seller, quotes[1])).mandate_id).toBe(seller.mandate.id);
    expect(verdict(await tryOpening(seller, quotes[2], {}, { mandate_id: small.id }))).toBe(
      "403 mandate_exceeded",
    );
  });

  it("succeeds for 10 of 50 that race for the credits of 10", async () => {
    const { seller, quotes } = await newDeal({ credits: 100 }, 50);
    const { tally } = await race(50, (index) => tryOpening(seller, quotes[index]));
    expect(tally).toEqual({ 201: 10, "402 insufficient_credits": 40 });
    expect(await balanceOf(admin, seller)).toBe(0);
    expect((await ok(seller, "listMyMandates")).items).toMatchObject([{ spent_credits: 100 }]);
  });

  it("succeeds for two of five that race under a mandate of 25", async () => {
    const { seller, quotes } = await newDeal(
      { limits: { max_credits_per_opening: 10, max_total_credits: 25 } },
      5,
    );
    expect((await race(5, (index) => tryOpening(seller, quotes[index]))).tally).toEqual({
      201: 2,
      "403 mandate_exceeded": 3,
    });
    expect(await balanceOf(admin, seller)).toBe(80);
  });

  it.each([
    ["the same key", () => "same", { 201: 20 }],
    ["different keys", String, { 201: 1, "409 contact_request_not_pending": 19 }],
  ])("of one quote 20 times under %s is one conversation and one debit", async (_, keyOf, expected) => {
    const { seller, quote } = await newDeal();
    const { tally } = await race(20, (index) =>
      tryOpening(seller, quote, { headers: { "Idempotency-Key": keyOf(index) } }),
    );
    expect(tally).toEqual(expected);
    expect((await ok(seller, "listConversations")).items).toHaveLength(1);
    expect(await balanceOf(admin, seller)).toBe(90);
  });

  const suspend = ({ participant_id: id }) =>
    ok(admin, "setParticipantStatus", { id, status: "suspended", reason: "Test" });
  const takeCreditsBack = async ({ invitation }) => {
    const [{ id }] = (await ok(admin, "listGrants", { invitation_public_id: invitation.public_id })).items;
    await ok(admin, "reverseGrant", { grant_id: id, amount: 95, reference: "r", reason: "Test" });
  };

  it.each([
    [
      "a withdrawal",
      "409 contact_request_not_pending",
      (d) => ok(d.buyer, "withdrawContactRequest", { id: d.request.id }),
    ],
    ["a revoked key", "401 unauthorized", (d) => ok(admin, "revokeKey", { key_id: d.seller.key_id })],
    [
      "a revoked delegation",
      "403 insufficient_scope",
      (d) => ok(admin, "revokeDelegation", { id: d.seller.delegation.id }),
    ],
    [
      "a revoked mandate",
      "403 mandate_required",
      (d) => ok(admin, "revokeMandate", { id: d.seller.mandate.id }),
    ],
    ["a new price", "409 quote_stale", () => setPricing(11)],
    [
      "a new category",
      "409 quote_stale",
      (d) => ok(d.seller, "updateOffer", { public_id: d.offer.public_id, category: "art" }),
    ],
    ["a pause", "409 offer_unavailable", (d) => ok(d.seller, "pauseOffer", { public_id: d.offer.public_id })],
    ["the buyer's suspension", "409 contact_request_not_pending", (d) => suspend(d.buyer)],
    ["a reversal", "402 insufficient_credits", (d) => takeCreditsBack(d.seller)],
  ])("that %s overtakes costs nothing", async (_, refusal, concurrent) => {
    const deal = await newDeal();
    const { seller } = deal;
    expect(
      verdict(
        await tryOpening(
          seller,
          deal.quote,
          beforeCommit(() => concurrent(deal)),
        ),
      ),
    ).toBe(refusal);
    expect(await balanceOf(admin, seller)).toBe(refusal.startsWith("402") ? 5 : 100);
    expect((await ok(admin, "getMandate", { id: seller.mandate.id })).spent_credits).toBe(0);
    expect(await rows("select id from conversations where seller_id = ?", seller.participant_id)).toEqual([]);
  });

  it("that overtakes a withdrawal wins whole", async () => {
    const { seller, buyer, request, quote } = await newDeal();
    const late = await call(
      buyer,
      "withdrawContactRequest",
      { id: request.id },
      beforeCommit(() => open(seller, quote)),
    );
    expect(verdict(late)).toBe("409 contact_request_not_pending");
    const { status, conversation_id } = await ok(buyer, "getContactRequest", { id: request.id });
    expect([status, await balanceOf(admin, seller)]).toEqual(["opened", 90]);
    expect(await eventsOf(buyer, "conversation.opened")).toMatchObject([{ conversation_id }]);
  });

  it("does not mind that the buyer's key has expired", async () => {
    const { seller, buyer, quote } = await newDeal();
    await rows("update api_keys set expires_at = '2020-01-01T00:00:00.000Z' where id = ?", buyer.key_id);
    expect(verdict(await tryOpening(seller, quote))).toBe("201");
  });
});

describe("a conversation", () => {
  it("takes 20 messages at once, in a sequence with no gaps, free and as written", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const { id } = conversation;
    const say = (index, headers) =>
      call(
        index % 2 ? buyer : seller,
        "sendMessage",
        { id, body: ` <b>${index}</b> me@mail.example\n` },
        { headers },
      );
    const { answers, tally } = await race(20, (index) => say(index, { "Idempotency-Key": String(index) }));
    expect(tally).toEqual({ 201: 20 });
    const history = await allPages(buyer, "listMessages", { id, limit: 7 });
    expect(history.map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: 20 }, (_, index) => index + 1),
    );
    expect(history).toEqual(answers.map(({ body }) => body).sort((a, b) => a.sequence - b.sequence));
    expect(answers[3].body).toMatchObject({ sender: "buyer", body: " <b>3</b> me@mail.example\n" });

    expect((await say(3, { "Idempotency-Key": "3" })).body).toEqual(answers[3].body);
    expect((await say(3, { "X-Dry-Run": "true" })).body.sequence).toBe(21);
    expect((await ok(seller, "listMessages", { id, after: 18 })).items).toEqual(history.slice(18));
    expect(await eventsOf(buyer, "message.received")).toHaveLength(10);
    expect(await balanceOf(admin, seller)).toBe(90);
  });

  it("bounds a message at 4,000 characters and a side at 1,000 messages", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const { id } = conversation;
    expect(verdict(await call(buyer, "sendMessage", { id, body: "x".repeat(4001) }))).toBe(
      "400 invalid_request",
    );
    await rows("update conversations set buyer_messages = 998 where id = ?", id);
    const { tally } = await race(5, () => call(buyer, "sendMessage", { id, body: "x".repeat(4000) }));
    expect(tally).toEqual({ 201: 2, "409 message_limit_reached": 3 });
    expect(verdict(await call(seller, "sendMessage", { id, body: "Still here" }))).toBe("201");
  });

  it("is closed by either side, and stays readable", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const { id } = conversation;
    await ok(seller, "sendMessage", { id, body: "First" });
    const closing = beforeCommit(() => ok(buyer, "closeConversation", { id }));
    expect(verdict(await call(seller, "sendMessage", { id, body: "Late" }, closing))).toBe(
      "409 conversation_closed",
    );
    expect(await ok(seller, "closeConversation", { id })).toMatchObject({
      status: "closed",
      closed_by: "buyer",
    });
    expect((await ok(buyer, "listMessages", { id })).items).toMatchObject([{ body: "First" }]);
    expect(await eventsOf(seller, "conversation.closed")).toHaveLength(1);
  });

  it("keeps each side's outcome from the other, and shows both to operators", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const { id } = conversation;
    await ok(buyer, "reportOutcome", { id, outcome: "completed" });
    await ok(buyer, "reportOutcome", { id, outcome: "problem", note: "It never came" });
    expect(verdict(await call(seller, "getMyOutcome", { id }))).toBe("404 not_found");
    await ok(seller, "reportOutcome", { id, outcome: "completed" });
    expect((await ok(admin, "listOutcomes", { conversation_id: id })).items).toMatchObject([
      { reported_by: "seller", outcome: "completed" },
      { reported_by: "buyer", outcome: "problem", note: "It never came" },
    ]);
  });

  it("tells neither party who the other is", async () => {
    const { seller, buyer, conversation } = await newConversation(admin);
    const { id } = conversation;
    for (const as of [seller, buyer]) await ok(as, "sendMessage", { id, body: "Hello" });
    for (const [reader, other] of [
      [seller, buyer],
      [buyer, seller],
    ]) {
      const lists = [
        "listContactRequests",
        "listConversations",
        "listEvents",
        "listNotifications",
        "listQuotes",
        "searchOffers",
      ];
      const seen = JSON.stringify([
        ...(await Promise.all(lists.map((list) => ok(reader, list)))),
        await ok(reader, "listMessages", { id }),
      ]);
      const { public_id, display_name, contact_email } = other.invitation;
      const marks = [
        other.participant_id,
        other.agent_id,
        other.key_id,
        public_id,
        display_name,
        contact_email,
        other.mandate?.id,
      ];
      expect(seen).toContain(id);
      expect(marks.filter((mark) => mark && seen.includes(mark))).toEqual([]);
    }
  });
});
