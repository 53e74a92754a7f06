import { type ReceiverConfig, type Reference, signAcknowledgment } from "../../client/index.ts";
import type { Edition } from "../../exchange/editions.ts";
import type { Api } from "../api.ts";

// The steps that take a made-up exchange app from nothing to paid deliveries, for the samples and the demo.

const APPS = "/api/v1/platform/exchange-apps";

export const CAMPAIGN = { name: "Every shopper", price_cents: 50, monthly_budget_cents: 100_000 };

export const SHOPPING_TASK = {
  category: "Hiking boots",
  summary: "Waterproof hiking boots in a wide fit for autumn trails, up to $180.",
  budget: { currency: "USD", max_cents: 18_000 },
  facts: [
    { attribute: "width", value: "wide", strength: "required" },
    { attribute: "feature", value: "waterproof", strength: "required" },
  ],
};

export interface App {
  readonly id: string;
  readonly console_key: string;
  readonly test_key: string;
}

export function registerApp(
  operator: Api,
  app: { name: string; role: "publisher" | "receiver"; edition?: Edition },
): Promise<App> {
  return operator.post(APPS, app);
}

export async function newKey(owner: Api, environment: "test" | "live"): Promise<string> {
  return (await owner.post<{ api_key: string }>("/api/aix/account/keys", { environment })).api_key;
}

/** A sandbox handoff makes a publisher Connected. */
export async function connectPublisher(sandbox: Api): Promise<void> {
  const session_id = crypto.randomUUID();
  await sandbox.post("/api/aix/intents", { session_id, task: SHOPPING_TASK, country: "US" });
  await sandbox.post("/api/aix/handoffs", { session_id, destination_url: "https://store.example/boots" });
}

/** An acknowledged test delivery makes a store Connected. */
export async function connectStore(sandbox: Api): Promise<void> {
  const config = await sandbox.get<ReceiverConfig>("/api/aix/receiver/config");
  const { receipt_id } = await sandbox.post<{ receipt_id: string }>("/api/aix/test-deliveries");
  const { reference } = await sandbox.get<{ reference: Reference }>(`/api/aix/deliveries/${receipt_id}`);
  await sandbox.post("/api/aix/deliveries/ack", signAcknowledgment(reference, config));
}

/** Gives a store a domain, billing and a campaign. The keys are fixed, so a second run adds nothing. */
export async function openStore(
  operator: Api,
  { id, console_key }: Omit<App, "test_key">,
  domain: string,
): Promise<void> {
  const attestation = "A made-up store: there is no owner.";
  await operator.post(`${APPS}/${id}/domains`, { domain, attestation }, `domain-of-${id}`);
  await operator.request("PATCH", `${APPS}/${id}`, { body: { billing_status: "active" } });
  await operator.withKey(console_key).post("/api/aix/account/campaigns", CAMPAIGN, `campaign-of-${id}`);
}
