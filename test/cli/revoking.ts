import { expect } from "vitest";
import { bindingHash, newClientSecret } from "../../src/cli/activation.ts";
import { approve, enroll, invite } from "../../src/cli/onboarding/enroll.ts";
import { SHOPPING_TASK } from "../../src/cli/samples/apps.ts";
import { sampleApi } from "./stored.ts";

/** Adds to the samples one of each thing that can be taken away. */
export async function grantAll(server, data) {
  const as = (name) => sampleApi(server, data, name);
  const operator = as("operator");
  const invitee = (name) => ({ role: "seller", name, email: `${name}@owner.example` });
  const [leaked, fraud] = [
    await enroll(operator, invitee("leaked"), "Yes"),
    await enroll(operator, invitee("fraud"), "Yes"),
  ];
  const { participant_id } = await as("seller").call("getMe");
  const scopes = ["conversations:read"];
  const { key_id } = await operator.with({ key: fraud.api_key }).call("getMe");
  await operator.call("createDelegation", { key_id, scopes, owner_attestation: "Yes" });
  await operator.with({ key: fraud.api_key }).call("createOffer", {
    category: "watches",
    brand: "Fakewerk",
    title: "Counterfeit quokka",
    price: { amount: "100.00", currency: "USD" },
    location: { country: "DE" },
    publish: true,
  });
  const mistaken = await invite(operator, invitee("mistaken"));
  const invitation = await invite(operator, invitee("late"));
  await approve(operator, invitation, bindingHash(newClientSecret()), "Yes");
  const desk = await operator.call("createOperator", {
    name: "Desk",
    permissions: ["audit:read", "participants:read"],
  });
  const want = await as("buyer").call("createWant", { name: "Private", search: { q: "wombat" } });
  await as("buyer").call("createWant", { name: "Kept", search: { q: "numbat" } });
  await as("seller").call("requestEmailVerification");
  const { id: store } = await as("store-console").call("getAccount");
  await operator.call("vouchForDomain", { id: store, domain: "sold.example", attestation: "Yes" });
  await as("store-console").call("setWebhook", { environment: "test", url: "http://127.0.0.1:9/hook" });
  for (const session_id of ["session-to-forget", "session-to-keep"]) {
    await as("publisher").call("submitIntent", { session_id, task: SHOPPING_TASK, country: "US" });
    const { handoff_id } = await as("publisher").call("reportHandoff", {
      session_id,
      destination_url: "https://store.example/boots",
      consent: "granted",
    });
    const redemption = await as("store").call("redeemHandoff", {
      handoff_id,
      via: "checkout",
      order_id: session_id,
    });
    expect(redemption.redeemed).toBe(true);
  }
  return { leaked, fraud, participant_id, invitation, mistaken, desk, want, store };
}

export async function revokeAll(
  server,
  data,
  { leaked, fraud, participant_id, invitation, mistaken, desk, want, store },
) {
  const as = (name) => sampleApi(server, data, name);
  const [operator, owner] = [as("operator"), as("store-console")];
  const first = async (api, listing, input) => (await api.call(listing, input)).items[0];
  await as("seller").call("disableNotificationEmail");
  await as("buyer").call("deleteWant", { id: want.id });
  await as("publisher").call("deleteSession", { session_id: "session-to-forget" });
  const { key_id } = await operator.with({ key: leaked.api_key }).call("getMe");
  await operator.call("revokeKey", { key_id });
  await operator.call("revokeMandate", {
    id: (await first(operator, "listMandates", { participant_id })).id,
  });
  await operator.call("revokeDelegation", { id: (await first(operator, "listDelegations")).id });
  await approve(operator, invitation, bindingHash(newClientSecret()), "Again, which cancels the first");
  await operator.call("cancelSellerInvitation", { public_id: mistaken.public_id });
  await operator.call("updateOperator", { id: desk.id, permissions: ["audit:read"] });
  const { public_id } = await first(operator.with({ key: undefined }), "searchOffers", { q: "titanium" });
  await operator.call("takeDownOffer", { public_id, reason: "Stolen photographs" });
  const suspension = { id: fraud.participant_id, status: "suspended", reason: "Counterfeits" };
  await operator.call("setParticipantStatus", suspension);
  await owner.call("rotateReceiverSecret", { environment: "live" });
  await owner.call("removeWebhook", { environment: "test" });
  await owner.call("removeAccountDomain", { domain: "sold.example" });
  await owner.call("updateCampaign", { id: (await first(owner, "listCampaigns")).id, status: "paused" });
  await operator.call("updateApp", { id: store, billing_status: "inactive" });
}

/** What `revokeAll` changes, a query for each. */
export const REVOCABLE = [
  "select id, revoked_at from api_keys order by seq",
  "select id, revoked_at from delegations order by seq",
  "select id, revoked_at from mandates order by seq",
  "select id from approvals where cancelled_at is not null",
  "select public_id, expires_at, cancelled_at from invitations where cancelled_at is not null",
  "select hash from console_sessions",
  "select id, status, status_reason from principals order by seq",
  "select permissions from principals order by seq",
  "select public_id, status, paused_by, takedown_reason, taken_down_at from offers order by seq",
  "select * from offer_counts order by 1, 2, 3, 4",
  "select count(*) from offers_by_time",
  "select id from wants order by seq",
  "select * from email_consents",
  "select * from email_links",
  "select id from intents order by id",
  "select hash, intent_id, last_turn, updated_at, closed_at from exchange_sessions order by hash",
  "select id, session_hash, reporter_hash, destination_url from handoffs order by id",
  "select session_hash, receipt, order_hash from deliveries order by seq",
  "select id, secret_generation from exchange_members order by id",
  "select id, webhook_url from exchange_members order by id",
  "select domain from exchange_domains order by seq",
  "select id, status from campaigns order by seq",
  "select id, billing_status from exchange_apps order by id",
];
