import type { Souk } from "../../client/index.ts";
import { currentInstant, dayOf } from "../../core/clock.ts";
import { DELEGABLE_SCOPES, type Role } from "../../identity/scopes.ts";
import { clientFor } from "../client.ts";
import type { Identities, Identity } from "../identities.ts";
import { enroll } from "../onboarding/enroll.ts";
import { equip, type Terms } from "../onboarding/equip.ts";
import { addSampleApps } from "./exchange.ts";
import { SAMPLE_OFFERS } from "./offers.ts";
import { SAMPLE_OWNER } from "./owner.ts";

interface Market {
  readonly origin: string;
  readonly operatorKey: string;
  readonly identities: Identities;
  /** The identities that an interrupted start already made. */
  readonly existing: readonly string[];
}

const ATTESTATION = "Sample data.";

/** Round figures, which nobody could take for a day's real rates. */
const SAMPLE_RATES = {
  base: "EUR",
  rates: { USD: "1.2", GBP: "0.9", CHF: "0.9", JPY: "180", CAD: "1.6", AUD: "1.7" },
};

const SELLER_TERMS: Terms = {
  attestation: ATTESTATION,
  scopes: DELEGABLE_SCOPES,
  mandate: { max_credits_per_opening: 50, max_total_credits: 1000 },
  credits: 200,
};

const BUYER_TERMS: Terms = { attestation: ATTESTATION, scopes: ["deals:write"] };

async function identityFor(role: Role, operator: Souk, { identities, existing }: Market): Promise<Identity> {
  const kept = existing.includes(role) && identities.read(role);
  if (kept) return kept;
  const invitee = { role, name: `Sample ${role}`, email: SAMPLE_OWNER };
  const { api_key, participant_id, expires_at } = await enroll(operator, invitee, ATTESTATION);
  const identity = { origin: operator.origin, api_key, participant_id, expires_at };
  identities.add(role, identity);
  return identity;
}

/** Everything goes through the HTTP API, as it would for real. Safe to run again: no step repeats. */
export async function addSamples(market: Market): Promise<void> {
  const { origin, operatorKey, identities, existing } = market;
  const operator = clientFor(origin, operatorKey);
  if (!existing.includes("operator")) identities.add("operator", { origin, api_key: operatorKey });
  const { api_key, participant_id } = await identityFor("seller", operator, market);
  const buyer = await identityFor("buyer", operator, market);
  await equip(operator, String(buyer.participant_id), BUYER_TERMS, () => undefined);
  await equip(operator, String(participant_id), SELLER_TERMS, () => undefined);
  const seller = operator.with({ key: api_key });
  const { results } = await seller.call("upsertOffers", { offers: [...SAMPLE_OFFERS], publish: true });
  const faulty = results.filter(({ problems }) => problems.length > 0);
  if (faulty.length > 0) throw new Error(`The sample offers do not fit the API: ${JSON.stringify(faulty)}`);
  await operator.call("setCurrencyRates", { ...SAMPLE_RATES, date: dayOf(currentInstant()), sample: true });
  await addSampleApps(operator, identities, existing);
}
