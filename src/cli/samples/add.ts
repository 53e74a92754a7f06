import { bindingHash, newClientSecret, redeem } from "../activation.ts";
import { Api } from "../api.ts";
import type { Identities } from "../identities.ts";
import { SAMPLE_OFFERS } from "./offers.ts";

interface Market {
  readonly origin: string;
  readonly operatorKey: string;
  readonly identities: Identities;
  /** The identities that an interrupted start already made. */
  readonly existing: readonly string[];
}

async function addSeller({ origin, operatorKey, identities }: Market): Promise<string> {
  const operator = new Api({ origin, authorization: `Bearer ${operatorKey}` });
  const invitations = "/api/v1/platform/seller-invitations";
  const { public_id: invitation } = await operator.request<{ public_id: string }>("POST", invitations, {
    body: { display_name: "Sample seller", contact_email: "seller@sample.example" },
  });
  const clientSecret = newClientSecret();
  const { redemption_token: token } = await operator.request<{ redemption_token: string }>(
    "POST",
    `${invitations}/${invitation}/approvals`,
    {
      body: {
        client_binding_hash: bindingHash(clientSecret),
        owner_attestation: "Sample data: there is no owner.",
      },
    },
  );
  const { api_key, participant_id, expires_at } = await redeem({
    origin,
    role: "seller",
    invitation,
    token,
    clientSecret,
  });
  return identities.add("seller", { origin, api_key, participant_id, expires_at });
}

/** Everything goes through the HTTP API, as it would for real. Safe to run again: offers are upserted by SKU. */
export async function addSamples(market: Market): Promise<void> {
  const { origin, operatorKey, identities, existing } = market;
  if (!existing.includes("operator")) identities.add("operator", { origin, api_key: operatorKey });
  const name = existing.includes("seller") ? "seller" : await addSeller(market);
  const seller = new Api({ origin, authorization: `Bearer ${identities.read(name)?.api_key}` });
  const { results } = await seller.request<{ results: { problems: unknown[] }[] }>(
    "POST",
    "/api/v1/my/offers/batch",
    {
      body: { offers: SAMPLE_OFFERS, publish: true },
    },
  );
  const faulty = results.filter(({ problems }) => problems.length > 0);
  if (faulty.length > 0) throw new Error(`The sample offers do not fit the API: ${JSON.stringify(faulty)}`);
}
