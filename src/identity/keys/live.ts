import { type Column, type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { delegations } from "../delegations/tables.ts";
import { principals } from "../tables.ts";
import { apiKeys } from "./tables.ts";

// Authentication and the guard in each batch share these, so they cannot disagree.

/** Of a key, a delegation or a mandate. */
export function isLive(
  { revoked_at, expires_at }: Record<"revoked_at" | "expires_at", Column>,
  now: Instant,
): SQL {
  return sql`(${revoked_at} is null and (${expires_at} is null or ${expires_at} > ${now}))`;
}

/** A JSON array of what a key may do: its scopes within its principal's permissions, and those delegated to it. */
export function effectiveScopes(now: Instant): SQL {
  return sql`(select json_group_array(distinct value) from (
    select held.value from json_each(${apiKeys.scopes}) as held
    where ${principals.permissions} is null or held.value in (select value from json_each(${principals.permissions}))
    union all
    select added.value from ${delegations}, json_each(${delegations.scopes}) as added
    where ${delegations.key_id} = ${apiKeys.id} and ${isLive(delegations, now)}
  ))`;
}

/** Whether some key that `which` selects works now and has all of `scopes`. */
export function someKeyHolds(which: SQL, scopes: readonly string[], now: Instant): SQL {
  return sql`exists (
    select 1 from ${apiKeys} join ${principals} on ${principals.id} = ${apiKeys.principal_id}
    where ${which} and ${isLive(apiKeys, now)} and ${principals.status} = 'active' and not exists (
      select 1 from json_each(${JSON.stringify(scopes)}) as needed
      where needed.value not in (select value from json_each(${effectiveScopes(now)}))
    )
  )`;
}
