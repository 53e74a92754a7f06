import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { OFFER_SEQ_BITS, offers } from "../offers/tables.ts";
import { isOverdue } from "../offers/visibility.ts";

/**
 * An FTS5 table of the listed offers. Its rowid, the position, is a sort value above the offer's `seq`, so reading
 * matches in rowid order is reading them sorted, at a cost that follows the page and not the catalog.
 * Drizzle cannot declare these tables: they are in `migrations/0001_search_indexes.sql`.
 */
export interface SearchIndex {
  readonly table: SQL;
  /** Null for an offer that the index leaves out. */
  readonly position: SQL;
}

function positionBy(value: SQL): SQL {
  return sql`((${value} << ${sql.raw(String(OFFER_SEQ_BITS))}) | ${offers.seq})`;
}

/** 40 bits of milliseconds from the start of 2025 last until 2059. */
const publishedMs = sql`cast(round((unixepoch(${offers.published_at}, 'subsec') - unixepoch('2025-01-01')) * 1000) as integer)`;

export const BY_TIME: SearchIndex = { table: sql.raw("offers_by_time"), position: positionBy(publishedMs) };

export const BY_PRICE: SearchIndex = {
  table: sql.raw("offers_by_price"),
  position: positionBy(sql`${offers.price_minor}`),
};

export function offerSeqAt(position: SQL): SQL {
  return sql`(${position} & ${sql.raw(String(2 ** OFFER_SEQ_BITS - 1))})`;
}

/** FROM and WHERE for the public offers that match. One that cron has yet to expire is passed over. */
export function matching({ table }: SearchIndex, expression: string | SQL, now: Instant): SQL {
  const overdue = sql`select ${offers.seq} from ${offers} where ${isOverdue(now)}`;
  return sql`from ${table} where ${table} match ${expression} and ${offerSeqAt(sql`${table}.rowid`)} not in (${overdue})`;
}
