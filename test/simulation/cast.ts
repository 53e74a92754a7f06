import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { newPublisher, newStore } from "../support/exchange.ts";
import { ok } from "../support/http.ts";
import { publishMany } from "../support/offers.ts";
import { delegate } from "../support/trade.ts";
import { castStall } from "./stall.ts";

// Few parties and little room, so that requests meet at the limits.
export const MANDATE = { max_credits_per_opening: 10, max_total_credits: 25 };
export const CAMPAIGN = { name: "All", price_cents: 55, monthly_budget_cents: 120 };
export const PUBLISHER = { daily_delivery_cap: 4, revenue_share_bps: 7000 };
const OFFERS = 8;

async function castSeller(admin, { settings, mails }) {
  const seller = await newSeller(admin);
  await delegate(admin, seller);
  await ok(seller, "requestEmailVerification", {}, { settings: { EMAIL: settings.EMAIL } });
  const [, token] = /confirm\?token=(\w+)/.exec(mails.pop());
  await ok(undefined, "confirmNotificationEmail", { token, consent: true });
  return { ...seller, offers: await publishMany(seller, Array(OFFERS).fill({})) };
}

async function castStore(admin, { secrets }, edition) {
  const store = await newStore(admin, { edition, campaign: CAMPAIGN });
  const url = `https://${store.domain}/webhook`;
  await ok(store.console, "setWebhook", { environment: "live", url });
  secrets.set(url, (await ok(store.live, "getReceiverConfig")).receiver_secret);
  return store;
}

export async function newCast(surroundings) {
  const admin = await newAdministrator();
  const publisher = await newPublisher(admin);
  await ok(admin, "updateApp", { id: publisher.id, ...PUBLISHER });
  return {
    admin,
    publisher,
    sellers: [await castSeller(admin, surroundings), await castSeller(admin, surroundings)],
    stall: await castStall(admin, MANDATE),
    buyers: [await newBuyer(admin), await newBuyer(admin)],
    stores: [await castStore(admin, surroundings), await castStore(admin, surroundings, "2026-11-01")],
  };
}
