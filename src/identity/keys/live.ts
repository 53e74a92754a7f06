import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { principals } from "../tables.ts";
import { apiKeys } from "./tables.ts";

// Authentication and the guard in each batch share these, so they cannot disagree.

export function isLive(now: Instant): SQL {
  return sql`(${apiKeys.revoked_at} is null and (${apiKeys.expires_at} is null or ${apiKeys.expires_at} > ${now}))`;
}

/** A JSON array of what a key may do: its scopes, within its principal's permissions. */
export const effectiveScopes: SQL = sql`(
  select json_group_array(held.value) from json_each(${apiKeys.scopes}) as held
  where ${principals.permissions} is null or held.value in (select value from json_each(${principals.permissions}))
)`;

/** Whether some key that `which` selects works now and has all of `scopes`. */
export function someKeyHolds(which: SQL, scopes: readonly string[], now: Instant): SQL {
  return sql`exists (
    select 1 from ${apiKeys} join ${principals} on ${principals.id} = ${apiKeys.principal_id}
    where ${which} and ${isLive(now)} and ${principals.status} = 'active' and not exists (
      select 1 from json_each(${JSON.stringify(scopes)}) as needed
      where needed.value not in (select value from json_each(${effectiveScopes}))
    )
  )`;
}
