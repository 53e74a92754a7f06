import { CAMPAIGN, PUBLISHER } from "./cast.ts";

// What the parties were told, and what follows from it. It shares no code with the Worker.

export const SHARE_CENTS = Math.floor((CAMPAIGN.price_cents * PUBLISHER.revenue_share_bps) / 10_000);

export function newModel({ stores, stall }) {
  return {
    ...stall.facts,
    reversals: [],
    quotes: [],
    messages: [],
    campaigns: stores.map((store) => ({ id: store.campaign.id, store })),
    intents: [],
    deletions: [],
    handoffs: [],
    deliveries: [],
    /** A click has no Idempotency-Key, so one that was sent twice may have been paid and never answered. */
    doubtfulClicks: [],
    settlements: [],
    deals: [],
    dealRequests: [],
    limits: [],
    spentSecrets: [],
    wanted: 0,
    polled: [],
    cursor: stall.cursor,
  };
}

export function sum(items, amountOf) {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Adds a fact, unless an earlier answer told of it. */
export function learn(facts, fact) {
  if (!facts.some(({ id }) => id === fact.id)) facts.push(fact);
}

export function creditsOf({ grants, reversals, conversations }, seller) {
  const total = (facts) => sum(facts, (fact) => (fact.seller === seller ? fact.amount : 0));
  return total(grants) - total(reversals) - total(conversations);
}

export function spentUnder({ conversations }, mandate) {
  return sum(conversations, (each) => (each.mandate === mandate ? each.amount : 0));
}

export function settledBy({ settlements }, app) {
  return sum(settlements, (each) => (each.app === app && !each.isReversed ? each.amount : 0));
}

export function deliveriesTo({ deliveries }, store) {
  return deliveries.filter(({ handoff }) => handoff.store === store);
}

/** A store's collections pay its oldest charges, and a share is payable once its charge is paid in full. */
export function releasedCents(model, stores) {
  return sum(stores, (store) => Math.floor(settledBy(model, store) / CAMPAIGN.price_cents) * SHARE_CENTS);
}

export const INTENT_LIFETIME_MS = 24 * 3_600_000;

/**
 * A deletion or a privacy signal takes its session's intents, also those of the day that follows. A sensitive topic
 * takes those that had been accepted.
 */
export function deletedIntents({ intents, deletions }) {
  return intents.filter((intent) =>
    deletions.some(
      ({ session_id, sentAt, closes }) =>
        session_id === intent.session_id &&
        (closes ? intent.answeredAt < sentAt + INTENT_LIFETIME_MS : intent.id && intent.answeredAt < sentAt),
    ),
  );
}
