import { BROWSER, newIntent } from "../support/exchange.ts";
import { newAddress } from "../support/http.ts";
import { CAMPAIGN } from "./cast.ts";
import { learn } from "./model.ts";

const WITHDRAWALS = [
  { operation: "deleteSession", fields: {}, closes: true },
  { operation: "submitIntent", fields: { privacy: { gpc: true } }, closes: true },
  { operation: "submitIntent", fields: { message: "something for my diabetes" }, closes: false },
];

/** What shoppers, their assistant, stores and the operator do. Each action notes in the model what it was told. */
export function exchangeActions({ cast: { admin, publisher, stores }, model, random, request, turn }) {
  const recent = (facts) => random.pick(facts.slice(-4));
  const today = () => new Date().toISOString().slice(0, 10);
  const sessions = ["ann", "bob", "cyd"];
  let wishes = 0;

  async function wish(session_id = random.pick(sessions), fields = {}) {
    const words = `qz${wishes++}zq`;
    const task = { summary: `Wide running shoes for the daily commute, model ${words}` };
    const intent = newIntent({ session_id, task, ...fields });
    const { body, firstSentAt } = await request(publisher.live, "submitIntent", intent);
    model.intents.push({ id: body.intent_id, session_id, words, firstSentAt, answeredAt: Date.now() });
    return intent;
  }

  async function forget(session_id = random.pick(sessions)) {
    const { operation, fields, closes } = random.pick(WITHDRAWALS);
    const { ok, firstSentAt } = await request(publisher.live, operation, { session_id, ...fields });
    if (ok) model.deletions.push({ session_id, sentAt: firstSentAt, closes });
    // Most assistants then start another session, and some carry on.
    if (sessions.includes(session_id) && random.chance(0.8))
      sessions[sessions.indexOf(session_id)] = crypto.randomUUID();
  }

  /** After a withdrawal come a later turn, and a retry of an earlier request that has lost its Idempotency-Key. */
  async function straggle(session_id) {
    const earlier = await wish(session_id);
    await wish(session_id);
    await forget(session_id);
    await Promise.all([
      wish(session_id, { turn: 1000 + wishes }),
      request(publisher.live, "submitIntent", earlier),
    ]);
  }

  async function fund(store) {
    const { ok, body } = await request(store.console, "createCampaign", CAMPAIGN);
    if (ok) model.campaigns.push({ id: body.id, store });
  }

  async function report(session_id, store) {
    const destination_url = `https://${store.domain}/shoes`;
    const { body } = await request(publisher.live, "reportHandoff", { session_id, destination_url });
    if (body.status === "not_delivered" && random.chance(0.3)) await fund(store);
    if (body.status !== "delivers_on_click") return undefined;
    model.handoffs.push({ id: body.handoff_id, store });
    return model.handoffs.at(-1);
  }

  async function redeem(handoff = recent(model.handoffs)) {
    if (!handoff) return;
    const order = { handoff_id: handoff.id, order_id: crypto.randomUUID() };
    const { body } = await request(handoff.store.live, "redeemHandoff", order);
    if (body.redeemed) learn(model.deliveries, { id: body.receipt_id, handoff, day: today() });
  }

  async function click(handoff = recent(model.handoffs)) {
    if (!handoff) return;
    const visitor = { "User-Agent": BROWSER, "CF-Connecting-IP": newAddress() };
    const { body, sends } = await request(undefined, "clickHandoff", { handoff_id: handoff.id }, visitor);
    const id = new URL(body.url).searchParams.get("aix_receipt");
    if (id) learn(model.deliveries, { id, handoff, day: today() });
    else if (sends > 1) model.doubtfulClicks.push({ handoff, day: today() });
  }

  async function link(session_id = random.pick(sessions), store = random.pick(stores)) {
    await wish(session_id);
    return report(session_id, store);
  }

  async function settle() {
    const app = random.pick([publisher, ...stores]);
    const kind = app === publisher ? "payout" : "collection";
    const amount = 20 + random.below(60);
    const terms = { id: app.id, kind, amount_cents: amount, reference: crypto.randomUUID() };
    const { ok, body } = await request(admin, "recordSettlement", terms);
    if (ok) model.settlements.push({ id: body.id, app, amount, isReversed: false });
  }

  async function unsettle(settlement = recent(model.settlements)) {
    if (!settlement) return;
    const terms = { id: settlement.app.id, settlement_id: settlement.id, reason: "It bounced" };
    if ((await request(admin, "reverseSettlement", terms)).ok) settlement.isReversed = true;
  }

  return {
    refill: stores.map((store) => () => fund(store)),
    everyday: [link, link, link, wish, forget, redeem, click, click, settle, settle, settle, unsettle],
    /** Every task is after one store's budget and the publisher's cap. */
    rush(size) {
      const store = random.pick(stores);
      return Array.from({ length: size }, () => async () => {
        const handoff = await link(crypto.randomUUID(), store);
        if (handoff) await redeem(handoff);
      });
    },
    /** Shoppers ask to be forgotten while their words are on the way. */
    regret: (size) =>
      Array.from({ length: size }, (_, index) => {
        if (index >= size - 2) return () => straggle(crypto.randomUUID());
        const session_id = sessions[index] ?? crypto.randomUUID();
        const start = random.pick([wish, wish, link]);
        return () => Promise.all([start(session_id), turn().then(() => forget(session_id))]);
      }),
  };
}
