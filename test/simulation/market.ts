import { expect } from "vitest";
import { grantTerms } from "../support/trade.ts";
import { MANDATE } from "./cast.ts";
import { learn } from "./model.ts";

/** What buyers, sellers and the operator do. Each action notes in the model what it was told. */
export function marketActions({ cast: { admin, sellers, buyers, stall }, model, random, request }) {
  const recent = (facts) => random.pick(facts.slice(-4).filter(({ seller }) => seller !== stall.seller));

  async function grant(seller = random.pick(sellers)) {
    const amount = 10 + random.below(20);
    const { ok, body } = await request(admin, "grantCredits", grantTerms(seller, amount));
    if (ok) model.grants.push({ id: body.id, seller, amount });
  }

  async function reverse(granted = recent(model.grants)) {
    if (!granted) return;
    const amount = 1 + random.below(granted.amount);
    const terms = { grant_id: granted.id, amount, reference: crypto.randomUUID(), reason: "A mistake" };
    const { ok, body } = await request(admin, "reverseGrant", terms);
    if (ok) model.reversals.push({ id: body.id, seller: granted.seller, granted, amount });
  }

  async function mandate(seller) {
    const terms = { key_id: seller.key_id, ...MANDATE, owner_attestation: `Approval ${crypto.randomUUID()}` };
    const { ok, body } = await request(admin, "createMandate", terms);
    if (ok) model.mandates.push({ id: body.id, seller });
  }

  async function ask(seller) {
    const buyer = random.pick(buyers);
    const question = { public_id: random.pick(seller.offers), message: "Is it still for sale?" };
    const { ok, body } = await request(buyer, "createContactRequest", question);
    if (!ok) return undefined;
    learn(model.requests, { id: body.id, seller, buyer, status: "pending" });
    return model.requests.find(({ id }) => id === body.id);
  }

  function settle(asked, status) {
    expect(asked.status, `a request ends once, and ${asked.id} is now ${status}`).toBeOneOf([
      "pending",
      status,
    ]);
    asked.status = status;
  }

  async function open(quote = recent(model.quotes)) {
    if (!quote) return;
    const { asked, amount } = quote;
    const { seller, buyer } = asked;
    const under = model.mandates.findLast((each) => each.seller === seller);
    const { ok, body } = await request(seller, "openConversation", {
      quote_id: quote.id,
      mandate_id: under.id,
    });
    if (ok) {
      settle(asked, "opened");
      model.conversations.push({ id: body.id, seller, buyer, amount, mandate: under, status: "open" });
    }
    if (body.error === "insufficient_credits") await grant(seller);
    if (body.error === "mandate_exceeded") await mandate(seller);
  }

  async function trade(seller = random.pick(sellers)) {
    const asked = await ask(seller);
    if (!asked) return;
    const { ok, body } = await request(seller, "createQuote", { id: asked.id });
    if (!ok) return;
    const quote = { id: body.id, asked, amount: body.opening_credits };
    model.quotes.push(quote);
    await open(quote);
  }

  async function declineRequests(asked = recent(model.requests)) {
    if (!asked) return;
    const [as, operationId, status] = random.pick([
      [asked.seller, "declineContactRequest", "declined"],
      [asked.buyer, "withdrawContactRequest", "withdrawn"],
    ]);
    if ((await request(as, operationId, { id: asked.id })).ok) settle(asked, status);
  }

  async function talk(conversation = recent(model.conversations)) {
    if (!conversation) return;
    const { id, seller, buyer } = conversation;
    const as = random.pick([seller, buyer]);
    if (random.chance(0.15)) {
      if ((await request(as, "closeConversation", { id })).ok) conversation.status = "closed";
      return;
    }
    const text = `Message ${crypto.randomUUID()}`;
    const { ok, body } = await request(as, "sendMessage", { id, body: text });
    if (ok) model.messages.push({ id: body.id, conversation_id: id, sequence: body.sequence, body: text });
  }

  const reprice = () => request(admin, "setPricing", { default_credits: random.pick([9, 10]) });

  return {
    refill: sellers.flatMap((seller) => [() => grant(seller), () => mandate(seller)]),
    everyday: [trade, trade, open, declineRequests, talk, talk, talk, grant, reverse, reprice],
    /** Every task is after one seller's credits and mandate. */
    rush(size) {
      const seller = random.pick(sellers);
      return Array.from({ length: size }, () => () => trade(seller));
    },
  };
}
