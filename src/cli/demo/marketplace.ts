import { verifyAttention } from "../../client/index.ts";
import { DELEGABLE_SCOPES, type Role } from "../../identity/scopes.ts";
import type { Api } from "../api.ts";
import { Failure } from "../failure.ts";
import { enroll } from "../onboarding/enroll.ts";
import type { Resource } from "../onboarding/step.ts";
import type { Stage } from "./story.ts";

const ATTESTATION = "A demonstration: there is no owner.";
/** Granted on top of the price, so that it is not an empty balance that stops a second debit. */
const SPARE_CREDITS = 20;

interface Party {
  readonly api: Api;
  readonly key_id: string;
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
  const { api_key, key_id, invitation } = await enroll(operator, invitee, ATTESTATION);
  return { api: operator.withKey(api_key), key_id, invitation };
}

async function publish({ seller, say }: Scene): Promise<string> {
  say("The seller publishes a watch.");
  const offer = await seller.api.post<{ public_id: string }>("/api/v1/my/offers", {
    category: "watches",
    title: "[Demo] Nomos Tangente 38",
    brand: "Nomos",
    price: { amount: "1450.00", currency: "USD" },
    location: { country: "DE" },
    publish: true,
  });
  return offer.public_id;
}

async function ask({ seller, buyer, say }: Scene, offerId: string): Promise<Quote> {
  say("The buyer searches, and asks about the watch. That is free.");
  await buyer.api.get("/api/v1/offers", { q: "demo nomos tangente", sort: "newest" });
  const message = "Does it come with its box and papers?";
  const { id } = await buyer.api.post<Resource>(`/api/v1/offers/${offerId}/contact-requests`, { message });

  say("The seller sees the request in its feed, and reads the signed notification.");
  await seller.api.get("/api/v1/my/events");
  const request = await seller.api.get<{ notification_id: string }>(`/api/v1/my/contact-requests/${id}`);
  const { artifact } = await seller.api.get<{ artifact: string }>(
    `/api/v1/my/notifications/${request.notification_id}`,
  );
  const me = await seller.api.get<{ notification_audience: string }>("/api/v1/me");
  await verifyAttention(artifact, { origin: seller.api.origin, audience: me.notification_audience }).catch(
    (error) => {
      throw new Failure(`The notification did not verify for ${seller.api.origin}: ${error.message}`);
    },
  );

  say("Its signature verifies against /notification-keys.json. The seller asks what a conversation costs.");
  return seller.api.post(`/api/v1/my/contact-requests/${id}/quote`);
}

async function fund({ operator, seller, say }: Scene, price: number): Promise<void> {
  say("The seller's owner lets this one key converse and spend, within limits. The operator grants credits.");
  const approved = { key_id: seller.key_id, owner_attestation: ATTESTATION };
  const amount = price + SPARE_CREDITS;
  await operator.post("/api/v1/platform/delegations", { ...approved, scopes: DELEGABLE_SCOPES });
  await operator.post("/api/v1/platform/mandates", {
    ...approved,
    max_credits_per_opening: amount,
    max_total_credits: amount,
  });
  await operator.post("/api/v1/platform/credit-grants", {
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
  const balance = async (): Promise<number> =>
    (await seller.api.get<{ balance: number }>("/api/v1/my/credits")).balance;
  const idempotencyKey = crypto.randomUUID();
  const open = (): Promise<Resource> =>
    seller.api.post("/api/v1/conversations", { quote_id }, idempotencyKey);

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

async function converse(
  { seller, buyer, say }: Scene,
  conversationId: string,
  offerId: string,
): Promise<void> {
  const path = `/api/v1/conversations/${conversationId}`;
  say("They talk, for free, and agree on a sale.");
  await seller.api.post(`${path}/messages`, { body: "Yes, with both." });
  await buyer.api.post(`${path}/messages`, { body: "Then I'll take it." });
  await seller.api.get(`${path}/messages`);
  await seller.api.post(`/api/v1/my/offers/${offerId}/mark-sold`);

  say("Later, the buyer reports a problem.");
  await buyer.api.post(`${path}/outcome`, { outcome: "problem", note: "The papers were missing." });
}

async function investigate(
  { operator, seller, buyer, say }: Scene,
  conversation_id: string,
): Promise<Resource> {
  say("The operator opens an investigation. Each side gives evidence that the other cannot see.");
  const investigations = "/api/v1/platform/outcome-investigations";
  const { id } = await operator.post<Resource>(investigations, { conversation_id, reason: "Missing papers" });
  const submit = async ({ api }: Party, content: string): Promise<string> => {
    const path = `/api/v1/conversations/${conversation_id}/outcome-investigations/${id}/evidence`;
    return (await api.post<Resource>(path, { content })).id;
  };
  const evidence_ids = [
    await submit(buyer, "The parcel held the watch and its box."),
    await submit(seller, "The papers went by separate post."),
  ];

  say("The operator drafts a finding, finalizes it and closes the investigation.");
  const findings = `${investigations}/${id}/findings`;
  const statement = "Both sides agree that the papers were not in the parcel.";
  const draft = await operator.post<Resource>(findings, {
    determination: "supported",
    statement,
    evidence_ids,
  });
  const finding = await operator.post<Resource>(`${findings}/${draft.id}/finalize`);
  await operator.post(`${investigations}/${id}/close`);
  say(`The finding is ${finding.status}.`);
  return finding;
}

export async function playMarketplace(stage: Stage): Promise<Payment & { finding: Resource }> {
  const scene = { ...stage, seller: await join(stage, "seller"), buyer: await join(stage, "buyer") };
  const offerId = await publish(scene);
  const quote = await ask(scene, offerId);
  await fund(scene, quote.opening_credits);
  const payment = await pay(scene, quote);
  await converse(scene, payment.conversation_id, offerId);
  return { ...payment, finding: await investigate(scene, payment.conversation_id) };
}
