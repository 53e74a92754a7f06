import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { principals } from "../../identity/tables.ts";
import { type Offer, offers } from "./tables.ts";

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

/** That the offer is still public, and still as it was read. */
export function guardStillPublic({ public_id, version }: Offer, now: Instant): Write {
  const asRead = sql`${offers.public_id} = ${public_id} and ${offers.version} = ${version}`;
  return guard(sql`exists (select 1 from ${offers} where ${asRead} and ${isPublic(now)})`);
}
