import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { principals } from "../../identity/tables.ts";
import { type Offer, offers, sellerRelistings } from "./tables.ts";

// Statuses are written out, not bound, because SQLite uses a partial index only when it can see the match.

const hasActiveSeller = sql`exists (
  select 1 from ${principals} where ${principals.id} = ${offers.seller_id} and ${principals.status} = 'active'
)`;

/** In the search indexes and counters. */
export const isListed: SQL = sql`${offers.status} = 'active' and coalesce(
  (select ${offers.seq} <= ${sellerRelistings.listed_through} from ${sellerRelistings} where ${sellerRelistings.seller_id} = ${offers.seller_id}),
  ${hasActiveSeller})`;

/** A SELECT of the suspended sellers who still have offers in the indexes. There is seldom one. */
export const leavingSellers: SQL = sql`select ${sellerRelistings.seller_id} from ${sellerRelistings}
  cross join ${principals} on ${principals.id} = ${sellerRelistings.seller_id} where ${principals.status} <> 'active'`;

/** Expired, though cron has not yet marked it so. */
export function isOverdue(now: Instant): SQL {
  return sql`${offers.status} = 'active' and ${offers.expires_at} <= ${now}`;
}

/** Public, but for any holds. */
export function isOnOffer(now: Instant): SQL {
  return sql`${offers.status} = 'active' and ${offers.expires_at} > ${now} and ${hasActiveSeller}`;
}

/** Holds leave some of it. */
export function hasOneFree(now: Instant): SQL {
  return sql`coalesce(${offers.held_until}, '') <= ${now}`;
}

export function isPublic(now: Instant): SQL {
  return sql`${isOnOffer(now)} and ${hasOneFree(now)}`;
}

/** It is public again, though cron has yet to end the hold. */
export function hasHoldLapsed(now: Instant): SQL {
  return sql`${offers.held_until} <= ${now}`;
}

/** The next instant at which time alone changes what is public, or null. */
export function nextDeadline(now: Instant): SQL {
  return sql`select min(deadline) from (
    select min(${offers.expires_at}) as deadline from ${offers} where ${offers.status} = 'active' and ${offers.expires_at} > ${now}
    union all
    select min(${offers.sale_ends_at}) from ${offers} where ${offers.sale_ends_at} > ${now}
    union all
    select min(${offers.held_until}) from ${offers} where ${offers.held_until} > ${now})`;
}

/** That the offer is still public, and still as it was read. */
export function guardStillPublic({ public_id, version }: Offer, now: Instant): Write {
  const asRead = sql`${offers.public_id} = ${public_id} and ${offers.version} = ${version}`;
  return guard(sql`exists (select 1 from ${offers} where ${asRead} and ${isPublic(now)})`);
}
