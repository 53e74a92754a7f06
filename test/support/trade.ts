import { expect } from "vitest";
import { DELEGABLE_SCOPES } from "../../src/identity/scopes.ts";
import { newBuyer, newSeller } from "./actors.ts";
import { ok } from "./http.ts";
import { publish } from "./offers.ts";

const owner_attestation = "Approved in a test";

export function delegate(admin, { key_id }, terms) {
  return ok(admin, "createDelegation", { key_id, scopes: DELEGABLE_SCOPES, owner_attestation, ...terms });
}

export function mandate(admin, { key_id }, terms) {
  const limits = { max_credits_per_opening: 100, max_total_credits: 10_000 };
  return ok(admin, "createMandate", { key_id, ...limits, owner_attestation, ...terms });
}

export function grantTerms(seller, amount, grant_reference = crypto.randomUUID()) {
  const invitation_public_id = seller.invitation.public_id;
  return { invitation_public_id, amount, credit_class: "promotional", grant_reference, reason: "Welcome" };
}

export function grant(admin, seller, amount) {
  return ok(admin, "grantCredits", grantTerms(seller, amount));
}

/** A seller with every delegation, a mandate and credits. */
export async function newTrader(admin, { credits = 100, limits, terms } = {}) {
  const seller = await newSeller(admin, terms);
  await grant(admin, seller, credits);
  return {
    ...seller,
    delegation: await delegate(admin, seller),
    mandate: await mandate(admin, seller, limits),
  };
}

export function ask(buyer, { public_id }, message = "Is it still for sale?") {
  return ok(buyer, "createContactRequest", { public_id, message });
}

export function quote(seller, request) {
  return ok(seller, "createQuote", { id: request.id });
}

export function open(seller, { id }) {
  return ok(seller, "openConversation", { quote_id: id });
}

/** A new offer, the buyer's request about it and the seller's quote. */
export async function newLead(seller, buyer, fields) {
  const offer = await publish(seller, fields);
  const request = await ask(buyer, offer);
  return { offer, request, quote: await quote(seller, request) };
}

export async function newConversation(admin) {
  const [seller, buyer] = await Promise.all([newTrader(admin), newBuyer(admin)]);
  const lead = await newLead(seller, buyer);
  return { ...lead, seller, buyer, conversation: await open(seller, lead.quote) };
}

export async function balanceOf(admin, { participant_id }) {
  return (await ok(admin, "getParticipant", { id: participant_id })).balance;
}

export async function expectBalancedLedger(admin) {
  expect(await ok(admin, "checkLedger")).toEqual({ balanced: true, problems: [] });
}

export async function eventsOf(as, type) {
  const { items } = await ok(as, "listEvents", { limit: 100 });
  return type ? items.filter((event) => event.type === type).map(({ data }) => data) : items;
}
