import { BROWSER, newIntent } from "../support/exchange.ts";
import { newAddress } from "../support/http.ts";
import { CAMPAIGN } from "./cast.ts";
import { learn } from "./model.ts";

const SESSIONS = ["ann", "bob", "cyd"];

/** What shoppers, their assistant, stores and the operator do. Each action notes in the model what it was told. */
export function exchangeActions({ cast: { admin, publisher, stores }, model, random, request, turn }) {
  const recent = (facts) => random.pick(facts.slice(-4));
  const today = () => new Date().toISOString().slice(0, 10);
  let wishes = 0;

  async function wish(session_id = random.pick(SESSIONS)) {
    const words = `qz${wishes++}zq`;
    const task = { summary: `Wide running shoes for the daily commute, model ${words}` };
    const answer = await request(publisher.live, "submitIntent", newIntent({ session_id, task }));
    const times = { firstSentAt: answer.firstSentAt, sentAt: answer.lastSentAt, answeredAt: Date.now() };
    model.intents.push({ id: answer.body.intent_id, session_id, words, ...times });
  }

  async function forget(session_id = random.pick(SESSIONS)) {
    const { ok, firstSentAt } = await request(publisher.live, "deleteSession", { session_id });
    if (ok) model.deletions.push({ session_id, sentAt: firstSentAt });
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

  async function link(session_id = random.pick(SESSIONS), store = random.pick(stores)) {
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
        const session_id = SESSIONS[index] ?? crypto.randomUUID();
        const start = random.pick([wish, wish, link]);
        return () => Promise.all([start(session_id), turn().then(() => forget(session_id))]);
      }),
  };
}
