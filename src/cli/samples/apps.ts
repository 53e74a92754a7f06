import type { Souk } from "../../client/index.ts";
import { type Input, signAcknowledgment } from "../../client/index.ts";
import type { Edition } from "../../exchange/editions.ts";

// The steps that take a made-up exchange app from nothing to paid deliveries, for the samples and the demo.

export const CAMPAIGN = { name: "Every shopper", price_cents: 50, monthly_budget_cents: 100_000 };

export const SHOPPING_TASK = {
  category: "Hiking boots",
  summary: "Waterproof hiking boots in a wide fit for autumn trails, up to $180.",
  budget: { currency: "USD", max_cents: 18_000 },
  facts: [
    { attribute: "width", value: "wide", strength: "required" },
    { attribute: "feature", value: "waterproof", strength: "required" },
  ],
} satisfies Input<"submitIntent">["task"];

export interface App {
  readonly id: string;
  readonly console_key: string;
  readonly test_key: string;
}

export function registerApp(
  operator: Souk,
  app: { name: string; role: "publisher" | "receiver"; edition?: Edition },
): Promise<App> {
  return operator.call("createApp", app);
}

export async function newKey(owner: Souk, environment: "test" | "live"): Promise<string> {
  return (await owner.call("createAccountKey", { environment })).api_key;
}

/** A sandbox handoff makes a publisher Connected. */
export async function connectPublisher(sandbox: Souk): Promise<void> {
  const session_id = crypto.randomUUID();
  await sandbox.call("submitIntent", { session_id, task: SHOPPING_TASK, country: "US" });
  await sandbox.call("reportHandoff", { session_id, destination_url: "https://store.example/boots" });
}

/** An acknowledged test delivery makes a store Connected. */
export async function connectStore(sandbox: Souk): Promise<void> {
  const config = await sandbox.call("getReceiverConfig");
  const { receipt_id } = await sandbox.call("sendTestDelivery");
  const { reference } = await sandbox.call("getIntentContext", { receipt_id });
  await sandbox.call("acknowledgeDelivery", signAcknowledgment(reference, config));
}

/** Gives a store a domain, billing and a campaign. The keys are fixed, so a second run adds nothing. */
export async function openStore(
  operator: Souk,
  { id, console_key }: Omit<App, "test_key">,
  domain: string,
): Promise<void> {
  const attestation = "A made-up store: there is no owner.";
  await operator.call("vouchForDomain", { id, domain, attestation }, { idempotencyKey: `domain-of-${id}` });
  await operator.call("updateApp", { id, billing_status: "active" });
  await operator
    .with({ key: console_key })
    .call("createCampaign", CAMPAIGN, { idempotencyKey: `campaign-of-${id}` });
}
