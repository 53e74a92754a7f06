import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { principals } from "../../identity/tables.ts";
import { offers } from "./tables.ts";

// Statuses are written out, not bound, because SQLite uses a partial index only when it can see the match.

/** In the search indexes and counters. */
export const isListed: SQL = sql`${offers.status} = 'active' and exists (
  select 1 from ${principals} where ${principals.id} = ${offers.seller_id} and ${principals.status} = 'active'
)`;

/** Expired, though cron has not yet marked it so. */
export function isOverdue(now: Instant): SQL {
  return sql`${offers.status} = 'active' and ${offers.expires_at} <= ${now}`;
}

export function isPublic(now: Instant): SQL {
  return sql`${isListed} and ${offers.expires_at} > ${now}`;
}
