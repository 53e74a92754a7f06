import { enroll } from "../../src/cli/onboarding/enroll.ts";
import { equip } from "../../src/cli/onboarding/equip.ts";
import { printTable } from "../../src/cli/output.ts";
import { DELEGABLE_SCOPES } from "../../src/identity/scopes.ts";
import { apiOf } from "../cli/support.ts";
import { heading, measure, percentile, target } from "./measure.ts";

const MAX_ROUND_TRIPS = 3;
/** In conversations, all of one seller. */
const HISTORIES = [40, 400];
/** Each buyer asks about every offer, so the samples at each size come from one whole buyer's day. */
const OFFERS = 20;
/** An index range costs one more row when an entry follows it, which with random ids is chance. */
const CHANCE_ROWS = 2;
const attestation = "A benchmark: there is no owner.";

function post({ origin }, { api_key }, path, body = {}) {
  const headers = { Authorization: `Bearer ${api_key}`, "Idempotency-Key": crypto.randomUUID() };
  return measure(`${origin}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

function join(operator, role) {
  return enroll(operator, { role, name: role, email: `${crypto.randomUUID()}@bench.example` }, attestation);
}

async function openShop(server, operator) {
  const seller = await join(operator, "seller");
  const mandate = { max_credits_per_opening: 1, max_total_credits: 1000 };
  const terms = { attestation, scopes: DELEGABLE_SCOPES, mandate, credits: 1000 };
  await equip(operator, seller.participant_id, terms, () => undefined);
  await operator.post("/api/v1/platform/pricing-policies", { default_credits: 1, by_category: {} });
  await operator.call("setDealLimits", { id: seller.participant_id, max_discount_percent: 10 });
  const offers = [];
  while (offers.length < OFFERS) {
    const offer = {
      category: "books",
      title: "Atlas",
      price: { amount: "20", currency: "USD" },
      quantity: 1000,
      location: { country: "US" },
      publish: true,
    };
    offers.push((await post(server, seller, "/my/offers", offer)).body.public_id);
  }
  return { seller, offers };
}

/** A new buyer's trades. Every message goes to the shop's first conversation, so that its history grows too. */
async function trade(server, shop, buyer) {
  const samples = { contact: [], opening: [], message: [], proposal: [], acceptance: [] };
  for (const offer of shop.offers) {
    const contact = await post(server, buyer, `/offers/${offer}/contact-requests`, { message: "For sale?" });
    const quote = await post(server, shop.seller, `/my/contact-requests/${contact.body.id}/quote`);
    const opening = await post(server, shop.seller, "/conversations", { quote_id: quote.body.id });
    shop.thread ??= opening.body.id;
    const path = `/conversations/${opening.body.id}/proposals`;
    const proposal = await post(server, buyer, path, { price: { amount: "19", currency: "USD" } });
    const acceptance = await post(server, shop.seller, `${path}/${proposal.body.id}/accept`);
    await post(server, shop.seller, `/deals/${acceptance.body.id}/complete`);
    samples.proposal.push(proposal);
    samples.acceptance.push(acceptance);
    samples.contact.push(contact);
    samples.opening.push(opening);
    samples.message.push(
      await post(server, shop.seller, `/conversations/${shop.thread}/messages`, { body: "Yes." }),
    );
  }
  return samples;
}

export async function benchTrade(server) {
  heading("From a contact request to a deal (ms as p50 / p95, D1 work as the most in any request)");
  const operator = apiOf(server, server.operatorKey);
  const shop = await openShop(server, operator);
  const measured = [];
  for (let history = 0; history <= HISTORIES.at(-1); history += OFFERS) {
    const buyer = await join(operator, "buyer");
    await equip(operator, buyer.participant_id, { attestation, scopes: ["deals:write"] }, () => undefined);
    const samples = await trade(server, shop, buyer);
    if (HISTORIES.includes(history)) measured.push({ history, samples });
  }
  const kinds = Object.keys(measured[0].samples);
  printTable(
    ["request", "history", "ms", "round trips", "rows read", "rows written"],
    kinds.flatMap((kind) =>
      measured.map(({ history, samples }) => [
        kind,
        history,
        [50, 95].map((percent) => percentile(samples[kind], "ms", percent).toFixed(1)).join(" / "),
        ...["calls", "read", "written"].map((field) => percentile(samples[kind], field, 100)),
      ]),
    ),
  );
  for (const kind of kinds) {
    const most = (field) => measured.map(({ samples }) => percentile(samples[kind], field, 100));
    const [small, large] = most("read");
    target(
      `${kind} takes at most ${MAX_ROUND_TRIPS} round trips`,
      Math.max(...most("calls")) <= MAX_ROUND_TRIPS,
    );
    target(
      `${kind} reads the same rows, within ${CHANCE_ROWS}, with ten times the history (${small}, then ${large})`,
      large <= small + CHANCE_ROWS,
    );
  }
}
