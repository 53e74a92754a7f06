import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../../core/clock.ts";
import { OFFER_SEQ_BITS, offers } from "../../offers/tables.ts";
import { isOverdue } from "../../offers/visibility.ts";
import { anyOf, type Expression, toMatch } from "../expression.ts";
import { indexedSecond, rangeTags } from "./tags.ts";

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

export const INDEXES = [BY_TIME, BY_PRICE];

export function offerSeqAt(position: SQL): SQL {
  return sql`(${position} & ${sql.raw(String(2 ** OFFER_SEQ_BITS - 1))})`;
}

/** About as many as cron leaves unmarked in its usual minute. */
const FEW_OVERDUE = sql.raw("25");

export function manyAreOverdue(now: Instant): SQL {
  return sql`exists (select 1 from ${offers} where ${isOverdue(now)} limit 1 offset ${FEW_OVERDUE})`;
}

/**
 * FROM and WHERE for the public offers that match. Offers that cron has yet to expire are passed over one by one
 * while they are few, and otherwise by their tags, so that their number never adds to the rows read.
 */
export function matching({ table }: SearchIndex, expression: Expression | SQL, now: Instant): SQL {
  const match =
    typeof expression === "object" && "queryChunks" in expression ? expression : toMatch(expression);
  const expired = toMatch(anyOf(rangeTags("expires", 0, indexedSecond(now))));
  const overdue = sql`select ${offers.seq} from ${offers} where ${isOverdue(now)} limit ${FEW_OVERDUE}`;
  return sql`from ${table}
    where ${table} match '(' || ${match} || ')' || iif(${manyAreOverdue(now)}, ${` NOT ${expired}`}, '')
    and ${offerSeqAt(sql`${table}.rowid`)} not in (${overdue})`;
}
