import { PROFILES } from "../../identity/scopes.ts";
import type { Profile } from "../../workflows/participants/profile.ts";
import type { Api } from "../api.ts";
import { Failure } from "../failure.ts";
import { type Report, type Resource, type Step, stepOf } from "./step.ts";

const GRANTS = "/api/v1/platform/credit-grants";
const GRANT_REFERENCE = "onboarding";

/** What the owner approved, and the operator's gift. A term that is left out is a step that is skipped. */
export interface Terms {
  readonly attestation: string;
  readonly scopes?: readonly string[];
  readonly mandate?: { readonly max_credits_per_opening: number; readonly max_total_credits: number };
  readonly credits?: number;
}

function currentKeyOf({ id, role, keys }: Profile): string {
  const current = keys.find(
    ({ scopes, revoked_at, expires_at }) =>
      !revoked_at &&
      (!expires_at || Date.parse(expires_at) > Date.now()) &&
      PROFILES[role].scopes.every((scope) => scopes.includes(scope)),
  );
  if (current) return current.id;
  throw new Failure(`${id} has no live key. Record a recovery or a renewal first.`);
}

/** Compares numbers, and lists in any order. */
function hasTerms(resource: object, terms: object): boolean {
  const canonical = (value: unknown): string => [...new Set([value].flat())].sort().join();
  return Object.entries(terms).every(
    ([name, value]) => canonical(Reflect.get(resource, name)) === canonical(value),
  );
}

/** One that has ended counts as done: a second run must never undo a revocation or refill a spent mandate. */
async function attachOnce(
  operator: Api,
  profile: Profile,
  step: "delegation" | "mandate",
  terms: object,
  owner_attestation: string,
): Promise<Step> {
  const path = `/api/v1/platform/${step}s`;
  const earlier = await operator.list<Resource>(path, { participant_id: profile.id });
  const same = earlier.find((resource) => hasTerms(resource, terms));
  if (same) return stepOf(step, "existing", same);
  if (earlier[0]) {
    throw new Failure(
      `${profile.id} already has ${earlier[0].id}, on other terms. Onboarding never adds a second ${step}: POST ${path} does.`,
    );
  }
  const body = { key_id: currentKeyOf(profile), ...terms, owner_attestation };
  return stepOf(step, "created", await operator.post(path, body, `onboard-${step}-${profile.id}`));
}

async function grantOnce(operator: Api, { id, invitation }: Profile, amount: number): Promise<Step> {
  const seller = { invitation_public_id: invitation?.public_id };
  const terms = { ...seller, amount, grant_reference: GRANT_REFERENCE };
  const same = (await operator.list<Resource>(GRANTS, seller)).find((grant) => hasTerms(grant, terms));
  if (same) return stepOf("grant", "existing", same);
  const body = { ...terms, credit_class: "promotional", reason: "Onboarding" };
  return stepOf("grant", "created", await operator.post(GRANTS, body, `onboard-grant-${id}-${amount}`));
}

/** Gives an activated participant whatever of the terms it has never had. */
export async function equip(
  operator: Api,
  participantId: string,
  terms: Terms,
  report: Report,
): Promise<void> {
  const { attestation, scopes, mandate, credits } = terms;
  if (!scopes && !mandate && !credits) return;
  const profile = await operator.get<Profile>(`/api/v1/platform/participants/${participantId}`);
  if (scopes) report(await attachOnce(operator, profile, "delegation", { scopes }, attestation));
  if (mandate) report(await attachOnce(operator, profile, "mandate", mandate, attestation));
  if (credits) report(await grantOnce(operator, profile, credits));
}
