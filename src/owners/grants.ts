import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../core/clock.ts";
import type { Write } from "../core/database/batch.ts";
import { guard } from "../core/database/batch.ts";
import type { Planner } from "../core/database/reader.ts";
import { newId } from "../core/ids.ts";
import { invalid } from "../core/problems/problem.ts";
import type { MandateLimits } from "../identity/authority/schemas.ts";
import { checkLimits, mandateLimits } from "../identity/authority/schemas.ts";
import { mandates } from "../identity/authority/tables.ts";
import { isLive } from "../identity/keys/live.ts";
import { apiKeys, delegations } from "../identity/keys/tables.ts";
import type { DelegableScope } from "../identity/scopes.ts";

const ATTESTATION = "Approved by the owner, on their page.";

export interface Authority {
  readonly scopes?: readonly DelegableScope[];
  readonly mandate?: MandateLimits;
}

/** The same delegation and mandate that an operator would record. */
export function grantTo(
  db: Planner,
  now: Instant,
  key_id: string,
  { scopes = [], mandate }: Authority,
): Write[] {
  const shared = { key_id, owner_attestation: ATTESTATION, created_at: now };
  return [
    ...(scopes.length > 0
      ? [db.insert(delegations).values({ ...shared, id: newId("delegation"), scopes: [...scopes] })]
      : []),
    ...(mandate
      ? [db.insert(mandates).values({ ...shared, ...mandate, id: newId("mandate"), spent_credits: 0 })]
      : []),
  ];
}

export function guardKeyIsLive(keyId: string, now: Instant): Write {
  return guard(
    sql`exists (select 1 from ${apiKeys} where ${apiKeys.id} = ${keyId} and ${isLive(apiKeys, now)})`,
  );
}

export const spendingFields = mandateLimits.partial().shape;

/** A form has the two limits as fields of their own. Both blank means no spending. */
export function mandateFrom({
  max_credits_per_opening,
  max_total_credits,
}: Partial<MandateLimits>): MandateLimits | undefined {
  if (!max_credits_per_opening && !max_total_credits) return undefined;
  if (!max_credits_per_opening || !max_total_credits)
    throw invalid({
      path: max_total_credits ? "max_credits_per_opening" : "max_total_credits",
      message: "Fill in both limits, or neither",
    });
  const mandate = { max_credits_per_opening, max_total_credits };
  checkLimits(mandate);
  return mandate;
}

/** What an owner chooses for an agent, beyond what every agent of its role may do. */
export const permissions = z.strictObject({
  may_converse: z.boolean().default(false),
  may_deal: z.boolean().default(false),
  ...spendingFields,
});

export type Permissions = z.output<typeof permissions>;

export function authorityFrom(role: string | undefined, chosen: Permissions): Authority {
  const dealing: DelegableScope[] = chosen.may_deal ? ["deals:write"] : [];
  if (role !== "seller") return { scopes: dealing };
  const mandate = mandateFrom(chosen);
  if ((mandate || chosen.may_deal) && !chosen.may_converse)
    throw invalid({
      path: "may_converse",
      message: "Tick this too: it cannot spend or deal without conversations",
    });
  const scopes = [...dealing];
  if (chosen.may_converse)
    scopes.push("credits:read", "conversations:read", "messages:write", "evidence:write");
  if (mandate) scopes.push("conversations:open");
  return { scopes, mandate };
}
