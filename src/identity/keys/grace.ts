import { type SQL, sql } from "drizzle-orm";
import { after, type Instant, MINUTE_MS } from "../../core/clock.ts";
import { auditEvents } from "../../core/tables.ts";
import { someKeyHolds } from "./live.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

// The answer to a rotation can be lost, so a replaced key keeps one power for a while: to rotate again.

/** Enough for a timeout and its retries, and no more: whoever holds a leaked old key has this long too. */
const GRACE_MS = 5 * MINUTE_MS;

export function isInGrace(key: ApiKey, now: Instant): boolean {
  return key.replaced_by !== null && key.revoked_at !== null && now < after(key.revoked_at, GRACE_MS);
}

/** A command under the new key proves that it arrived, and so ends the grace. */
export function successorIsUnused(key: ApiKey, now: Instant): SQL {
  const successor = sql`${apiKeys.id} = (select replaced_by from ${apiKeys} as replaced where replaced.id = ${key.id})
    and not exists (select 1 from ${auditEvents} where ${auditEvents.key_id} = ${apiKeys.id})`;
  return someKeyHolds(successor, [], now);
}
