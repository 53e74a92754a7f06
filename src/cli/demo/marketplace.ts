import type { Souk } from "../../client/index.ts";
import { verifyAttention } from "../../client/index.ts";
import { DELEGABLE_SCOPES, type Role } from "../../identity/scopes.ts";
import { Failure } from "../failure.ts";
import { enroll } from "../onboarding/enroll.ts";
import type { Resource } from "../onboarding/step.ts";
import type { Stage } from "./story.ts";

const ATTESTATION = "A demonstration: there is no owner.";
/** Granted on top of the price, so that it is not an empty balance that stops a second debit. */
const SPARE_CREDITS = 20;

interface Party {
  readonly api: Souk;
  readonly key_id: string;
  readonly participant_id: string;
  readonly invitation: string;
}

interface Scene extends Stage {
  readonly seller: Party;
  readonly buyer: Party;
}

interface Quote extends Resource {
  readonly opening_credits: number;
}

interface Payment {
  readonly conversation_id: string;
  readonly quoted_credits: number;
  readonly balance_before: number;
  readonly balance_after: number;
}

async function join({ operator, say }: Stage, role: Role): Promise<Party> {
  say(`The operator invites a ${role} and records its owner's approval. The agent redeems that for a key.`);
  const invitee = { role, name: `Demo ${role}`, email: `${role}-${crypto.randomUUID()}@demo.example` };
  const { api_key, key_id, participant_id, invitation } = await enroll(operator, invitee, ATTESTATION);
  return { api: operator.with({ key: api_key }), key_id, participant_id, invitation };
}

const WATCH = {
  category: "watches",
  title: "[Demo] Nomos Tangente 38",
  brand: "Nomos",
  model: "Tangente 38",
  location: { country: "DE" },
};

/** A price guide takes five others. */
function listOthers({ api }: Party, available: boolean): Promise<unknown> {
  const offers = [1380, 1520, 1550, 1600, 1690].map((price) => ({
    ...WATCH,
    sku: `other-${price}`,
    price: euros(price),
    available,
  }));
  return api.call("upsertOffers", { offers, publish: true });
}

async function publish({ seller, say }: Scene): Promise<string> {
  say("The seller publishes a watch, beside five like it.");
  await listOthers(seller, true);
  return (await seller.api.call("createOffer", { ...WATCH, price: euros(1450), publish: true })).public_id;
}

async function ask({ seller, buyer, say }: Scene, offerId: string): Promise<Quote> {
  say(
    "The buyer searches with a sentence, looks at what others ask, and asks about the watch. That is free.",
  );
  const { items } = await buyer.api.call("searchOffers", {
    q: "a demo Nomos Tangente under 1,500 euros",
    sort: "newest",
  });
  if (items[0]?.public_id !== offerId) throw new Failure("The search did not find the watch.");
  const { count, median, currency } = await buyer.api.call("getPriceGuide", { public_id: offerId });
  say(`The median of ${count} others is ${median} ${currency}. The seller takes its five off again.`);
  await listOthers(seller, false);
  const message = "Does it come with its box and papers?";
  const { id } = await buyer.api.call("createContactRequest", { public_id: offerId, message });

  say("The seller sees the request in its feed, and reads the signed notification.");
  await seller.api.call("listEvents");
  const request = await seller.api.call("getContactRequest", { id });
  const { artifact } = await seller.api.call("getNotification", { jti: String(request.notification_id) });
  const me = await seller.api.call("getMe");
  await verifyAttention(artifact, { origin: seller.api.origin, audience: me.notification_audience }).catch(
    (error) => {
      throw new Failure(`The notification did not verify for ${seller.api.origin}: ${error.message}`);
    },
  );

  say("Its signature verifies against /notification-keys.json. The seller asks what a conversation costs.");
  return seller.api.call("createQuote", { id });
}

async function fund({ operator, seller, say }: Scene, price: number): Promise<void> {
  say("The seller's owner lets this one key converse and spend, within limits. The operator grants credits.");
  const approved = { key_id: seller.key_id, owner_attestation: ATTESTATION };
  const amount = price + SPARE_CREDITS;
  await operator.call("createDelegation", { ...approved, scopes: [...DELEGABLE_SCOPES] });
  await operator.call("createMandate", {
    ...approved,
    max_credits_per_opening: amount,
    max_total_credits: amount,
  });
  await operator.call("grantCredits", {
    invitation_public_id: seller.invitation,
    amount,
    credit_class: "promotional",
    grant_reference: "demo",
    reason: "A demonstration",
  });
}

async function pay(
  { seller, say }: Scene,
  { id: quote_id, opening_credits: quoted_credits }: Quote,
): Promise<Payment> {
  const balance = async (): Promise<number> => (await seller.api.call("getMyCredits")).balance;
  const idempotencyKey = crypto.randomUUID();
  const open = (): Promise<Resource> => seller.api.call("openConversation", { quote_id }, { idempotencyKey });

  say("The seller opens the conversation, then sends the same call again as if the answer had been lost.");
  const balance_before = await balance();
  const [first, retried] = [await open(), await open()];
  const balance_after = await balance();
  const change = `from ${balance_before} to ${balance_after}`;
  if (retried.id !== first.id || balance_before - balance_after !== quoted_credits)
    throw new Failure(
      `A quote of ${quoted_credits} gave ${first.id} and ${retried.id}, and took the balance ${change}.`,
    );
  say(`The seller's balance fell ${change}: the quote of ${quoted_credits}, once.`);
  return { conversation_id: first.id, quoted_credits, balance_before, balance_after };
}

function euros(amount: number): { amount: number; currency: string } {
  return { amount, currency: "EUR" };
}

async function haggle({ operator, seller, buyer, say }: Scene, id: string): Promise<Resource> {
  say("The buyer's owner lets it make deals of up to 1,400 euros. The seller's allows 8% off.");
  await operator.call("createDelegation", {
    key_id: buyer.key_id,
    scopes: ["deals:write"],
    owner_attestation: ATTESTATION,
  });
  await operator.call("setDealLimits", { id: buyer.participant_id, max_price: euros(1400) });
  await operator.call("setDealLimits", { id: seller.participant_id, max_discount_percent: 8 });

  say(
    "The buyer proposes 1,200. That is beyond the seller's limit, so its agent cannot accept, and counters.",
  );
  const { id: proposal_id } = await buyer.api.call("createProposal", { id, price: euros(1200) });
  const refusal = await seller.api
    .call("acceptProposal", { id, proposal_id })
    .catch((error) => error.problem);
  if (refusal?.error !== "deal_limit_exceeded") throw new Failure("The seller's limit did not hold.");
  const counter = await seller.api.call("createProposal", {
    id,
    price: euros(1340),
    note: "With insured shipping.",
  });

  say("The buyer accepts, which holds the watch. They settle between themselves, and both confirm.");
  const held = await buyer.api.call("acceptProposal", { id, proposal_id: counter.id });
  await seller.api.call("completeDeal", { id: held.id });
  const deal = await buyer.api.call("confirmDeal", { id: held.id });
  say(
    `The deal is ${deal.status} at ${deal.price.amount} ${deal.price.currency}, and confirmed by both sides.`,
  );
  return deal;
}

async function converse(scene: Scene, id: string): Promise<Resource> {
  const { seller, buyer, say } = scene;
  say("They talk, for free.");
  await seller.api.call("sendMessage", { id, body: "Yes, with both." });
  await buyer.api.call("sendMessage", { id, body: "Then I'll make an offer." });
  await seller.api.call("listMessages", { id });
  const deal = await haggle(scene, id);

  say("Later, the buyer reports a problem.");
  await buyer.api.call("reportOutcome", { id, outcome: "problem", note: "The papers were missing." });
  return deal;
}

async function investigate(
  { operator, seller, buyer, say }: Scene,
  conversation_id: string,
): Promise<Resource> {
  say("The operator opens an investigation. Each side gives evidence that the other cannot see.");
  const { id: investigation_id } = await operator.call("openInvestigation", {
    conversation_id,
    reason: "Missing papers",
  });
  const submit = async ({ api }: Party, content: string): Promise<string> =>
    (await api.call("submitEvidence", { conversation_id, investigation_id, content })).id;
  const evidence_ids = [
    await submit(buyer, "The parcel held the watch and its box."),
    await submit(seller, "The papers went by separate post."),
  ];

  say("The operator drafts a finding, finalizes it and closes the investigation.");
  const statement = "Both sides agree that the papers were not in the parcel.";
  const draft = await operator.call("recordFinding", {
    investigation_id,
    determination: "supported",
    statement,
    evidence_ids,
  });
  const finding = await operator.call("finalizeFinding", { investigation_id, finding_id: draft.id });
  await operator.call("closeInvestigation", { investigation_id });
  say(`The finding is ${finding.status}.`);
  return finding;
}

export async function playMarketplace(
  stage: Stage,
): Promise<Payment & { deal: Resource; finding: Resource }> {
  const scene = { ...stage, seller: await join(stage, "seller"), buyer: await join(stage, "buyer") };
  const offerId = await publish(scene);
  const quote = await ask(scene, offerId);
  await fund(scene, quote.opening_credits);
  const payment = await pay(scene, quote);
  const deal = await converse(scene, payment.conversation_id);
  return { ...payment, deal, finding: await investigate(scene, payment.conversation_id) };
}
