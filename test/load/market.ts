import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { enroll } from "../../src/cli/onboarding/enroll.ts";
import { equip } from "../../src/cli/onboarding/equip.ts";
import {
  CAMPAIGN,
  connectPublisher,
  connectStore,
  newKey,
  openStore,
  registerApp,
} from "../../src/cli/samples/apps.ts";
import { DELEGABLE_SCOPES } from "../../src/identity/scopes.ts";
import { GRANT_LIMITS } from "../../src/market/credits/limits.ts";
import { apiOf } from "../cli/support.ts";

export const DOMAIN = "load.example";
export const WORDS = ["atlas", "almanac", "cookbook", "dictionary", "novel"];
/** All that an operator may grant in a day. */
export const CREDITS = GRANT_LIMITS.perOperatorPerDay;
/** More deliveries than a run can make. */
const PLENTY = 100_000;
const OFFERS = 40;
const MAIL_WAIT_MS = 30_000;
const attestation = "A load test: there is no owner.";

export function newOffer(number) {
  const title = `Used ${WORDS[number % WORDS.length]}, volume ${number}`;
  return { category: "books", title, location: { country: "US" }, publish: true };
}

export function admit(operator, role) {
  return enroll(operator, { role, name: role, email: `${crypto.randomUUID()}@${DOMAIN}` }, attestation);
}

/** The text of every e-mail that the server has sent. */
export function emailsIn(data) {
  return readdirSync(data, { recursive: true })
    .filter((path) => /^mail.[^.].*\.json$/.test(path))
    .map((path) => JSON.parse(readFileSync(join(data, path), "utf8")).text);
}

/** With the owner's consent, each contact request puts an e-mail in the outbox. */
async function consentToEmail(server, seller) {
  await seller.call("requestEmailVerification");
  const deadline = Date.now() + MAIL_WAIT_MS;
  while (emailsIn(server.data).length === 0) {
    if (Date.now() > deadline) throw new Error("The confirmation e-mail was not sent");
    await setTimeout(50);
  }
  const [, token] = /confirm\?token=(\w+)/.exec(emailsIn(server.data)[0]);
  await apiOf(server).call("confirmNotificationEmail", { token, consent: true });
}

async function openShop(server, operator) {
  const { participant_id, api_key } = await admit(operator, "seller");
  const mandate = { max_credits_per_opening: 1, max_total_credits: CREDITS };
  const terms = { attestation, scopes: DELEGABLE_SCOPES, mandate };
  await equip(operator, participant_id, terms, () => undefined);
  const { invitation } = await operator.call("getParticipant", { id: participant_id });
  const grant = {
    invitation_public_id: invitation.public_id,
    credit_class: "promotional",
    reason: attestation,
  };
  for (let granted = 0; granted < CREDITS; granted += GRANT_LIMITS.perGrant) {
    await operator.call("grantCredits", {
      ...grant,
      amount: GRANT_LIMITS.perGrant,
      grant_reference: `load-${granted}`,
    });
  }
  await operator.post("/api/v1/platform/pricing-policies", { default_credits: 1, by_category: {} });
  const seller = apiOf(server, api_key);
  await consentToEmail(server, seller);
  const offers = [];
  while (offers.length < OFFERS) {
    offers.push((await seller.call("createOffer", newOffer(offers.length))).public_id);
  }
  return { seller: api_key, offers };
}

async function openExchange(server, operator) {
  const publisher = await registerApp(operator, { name: "Assistant", role: "publisher" });
  const store = await registerApp(operator, { name: "Store", role: "receiver" });
  const storeConsole = apiOf(server, store.console_key);
  await connectPublisher(apiOf(server, publisher.test_key));
  await connectStore(apiOf(server, store.test_key));
  await openStore(operator, store, DOMAIN);
  const monthly_budget_cents = PLENTY * CAMPAIGN.price_cents;
  await storeConsole.call("createCampaign", { ...CAMPAIGN, name: "A deep purse", monthly_budget_cents });
  await operator.call("updateApp", { id: publisher.id, daily_delivery_cap: PLENTY });
  return {
    publisher: await newKey(apiOf(server, publisher.console_key), "live"),
    store: await newKey(storeConsole, "live"),
  };
}

/** A shop with offers, a publisher and a store, on an empty server. The parties are given as their keys. */
export async function openMarket(server) {
  const operator = apiOf(server, server.operatorKey);
  const parties = { ...(await openShop(server, operator)), ...(await openExchange(server, operator)) };
  return { origin: server.origin, operator, ...parties };
}
