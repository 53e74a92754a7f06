import { type Column, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { principals } from "../tables.ts";
import { apiKeys, delegations, MAIN_AGENT, pausedAgents } from "./tables.ts";

// Authentication and the guard in each batch share these, so they cannot disagree.

/** Of a key, a delegation or a mandate. */
export function isLive(
  { revoked_at, expires_at }: Record<"revoked_at" | "expires_at", Column>,
  now: Instant,
): SQL {
  return sql`(${revoked_at} is null and (${expires_at} is null or ${expires_at} > ${now}))`;
}

/** A scope needs no escaping, so finding its quoted name in the JSON is finding it in the list. */
function lists(column: SQLWrapper, scope: SQL): SQL {
  return sql`instr(${column}, json_quote(${scope}))`;
}

function isDelegatedTo(keyId: SQLWrapper, now: Instant): SQL {
  return sql`${delegations.key_id} = ${keyId} and ${isLive(delegations, now)}`;
}

function isDelegated(scope: SQL, keyId: SQLWrapper, now: Instant): SQL {
  return sql`exists (select 1 from ${delegations} where ${isDelegatedTo(keyId, now)} and ${lists(delegations.scopes, scope)})`;
}

/** A key holds its own scopes, within its principal's permissions and what its parent holds, and those delegated to it. */
function holds(scope: SQL, now: Instant): SQL {
  const isPermitted = sql`${principals.permissions} is null or ${lists(principals.permissions, scope)}`;
  const parentHolds = sql`${apiKeys.parent_key_id} is null
    or (select ${lists(sql`parent.scopes`, scope)} from ${apiKeys} as parent where parent.id = ${apiKeys.parent_key_id})
    or ${isDelegated(scope, apiKeys.parent_key_id, now)}`;
  return sql`(${lists(apiKeys.scopes, scope)} and (${isPermitted}) and (${parentHolds}) or ${isDelegated(scope, apiKeys.id, now)})`;
}

/** A JSON array of what a key may do now. */
export function effectiveScopes(now: Instant): SQL {
  return sql`(select json_group_array(distinct named.value) from (
    select value from json_each(${apiKeys.scopes})
    union all
    select value from ${delegations}, json_each(${delegations.scopes}) where ${isDelegatedTo(apiKeys.id, now)}
  ) as named where ${holds(sql`named.value`, now)})`;
}

/** A narrower key is paused with the key that made it. */
export const isPaused: SQL = sql`exists (select 1 from ${pausedAgents} where ${pausedAgents.participant_id} = ${apiKeys.principal_id}
  and ${pausedAgents.agent} = (select iif(root.kind = 'connection', root.id, ${sql.raw(`'${MAIN_AGENT}'`)}) from ${apiKeys} as root
    where root.id = coalesce(${apiKeys.parent_key_id}, ${apiKeys.id})))`;

/** A SELECT of the ids of the keys that `which` selects, that work now and have all of `scopes`. */
export function keysHolding(which: SQL, scopes: readonly string[], now: Instant): SQL {
  return sql`select ${apiKeys.id} from ${apiKeys} join ${principals} on ${principals.id} = ${apiKeys.principal_id}
    where ${which} and ${isLive(apiKeys, now)} and ${principals.status} = 'active' and not ${isPaused}
      and not exists (select 1 from json_each(${JSON.stringify(scopes)}) as needed where not ${holds(sql`needed.value`, now)})`;
}

export function someKeyHolds(which: SQL, scopes: readonly string[], now: Instant): SQL {
  return sql`exists (${keysHolding(which, scopes, now)})`;
}
