import type { Input, Souk } from "../../client/index.ts";
import { currentInstant } from "../../core/clock.ts";
import { keyStatus } from "../../identity/keys/status.ts";
import { PROFILES } from "../../identity/scopes.ts";
import type { Profile } from "../../workflows/participants/profile.ts";
import { Failure } from "../failure.ts";
import { type Report, type Resource, type Step, stepOf } from "./step.ts";

const GRANT_REFERENCE = "onboarding";

/** What the owner approved, and the operator's gift. A term that is left out is a step that is skipped. */
export interface Terms {
  readonly attestation: string;
  readonly scopes?: Readonly<Input<"createDelegation">["scopes"]>;
  readonly mandate?: { readonly max_credits_per_opening: number; readonly max_total_credits: number };
  readonly credits?: number;
}

function currentKeyOf({ id, role, keys }: Profile): string {
  const current = keys.find(
    (key) =>
      key.kind === "participant" &&
      keyStatus(key, currentInstant()) === "active" &&
      PROFILES[role].scopes.every((scope) => key.scopes.includes(scope)),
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
  profile: Profile,
  step: "delegation" | "mandate",
  terms: object,
  earlier: readonly Resource[],
  create: (key_id: string, idempotencyKey: string) => Promise<Resource>,
): Promise<Step> {
  const same = earlier.find((resource) => hasTerms(resource, terms));
  if (same) return stepOf(step, "existing", same);
  if (earlier[0]) {
    throw new Failure(
      `${profile.id} already has ${earlier[0].id}, on other terms. Onboarding never adds a second ${step}: POST /api/v1/platform/${step}s does.`,
    );
  }
  return stepOf(step, "created", await create(currentKeyOf(profile), `onboard-${step}-${profile.id}`));
}

async function grantOnce(operator: Souk, { id, invitation }: Profile, amount: number): Promise<Step> {
  if (!invitation) throw new Failure(`${id} was not invited, so it cannot be granted credits.`);
  const seller = { invitation_public_id: invitation.public_id };
  const terms = { ...seller, amount, grant_reference: GRANT_REFERENCE };
  const same = (await operator.all("listGrants", seller)).find((grant) => hasTerms(grant, terms));
  if (same) return stepOf("grant", "existing", same);
  const body = { ...terms, credit_class: "promotional", reason: "Onboarding" } as const;
  const idempotencyKey = `onboard-grant-${id}-${amount}`;
  return stepOf("grant", "created", await operator.call("grantCredits", body, { idempotencyKey }));
}

/** Gives an activated participant whatever of the terms it has never had. */
export async function equip(
  operator: Souk,
  participantId: string,
  terms: Terms,
  report: Report,
): Promise<void> {
  const { attestation: owner_attestation, scopes, mandate, credits } = terms;
  if (!scopes && !mandate && !credits) return;
  const profile = await operator.call("getParticipant", { id: participantId });
  const theirs = { participant_id: participantId };
  if (scopes) {
    const create = (key_id: string, idempotencyKey: string): Promise<Resource> =>
      operator.call(
        "createDelegation",
        { key_id, scopes: [...scopes], owner_attestation },
        { idempotencyKey },
      );
    const earlier = await operator.all("listDelegations", theirs);
    report(await attachOnce(profile, "delegation", { scopes }, earlier, create));
  }
  if (mandate) {
    const create = (key_id: string, idempotencyKey: string): Promise<Resource> =>
      operator.call("createMandate", { key_id, ...mandate, owner_attestation }, { idempotencyKey });
    report(await attachOnce(profile, "mandate", mandate, await operator.all("listMandates", theirs), create));
  }
  if (credits) report(await grantOnce(operator, profile, credits));
}
