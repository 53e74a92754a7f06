import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { OFFER_SEQ_BITS, offers } from "../offers/tables.ts";
import { leavingSellers } from "../offers/visibility.ts";
import { anyOf, type Expression, toMatch, without } from "./expression.ts";
import { sampleTagsOf } from "./sample.ts";
import { HELD, indexedSecond, named, rangeTags, sellerTag } from "./tags.ts";

/**
 * An FTS5 table of the listed offers. Its rowid, the position, is a sort value above the offer's `seq`, so reading
 * matches in rowid order is reading them sorted, at a cost that follows the page and not the catalog.
 * Drizzle cannot declare these tables: they are in `migrations/0001_search_indexes.sql`.
 */
export interface SearchIndex {
  readonly table: SQL;
  /** Null for an offer that the index leaves out. */
  readonly position: SQL;
  /** Tags that it holds besides those of the `document` at each `position`. */
  readonly moreTags?: SQL;
}

function positionBy(value: SQL): SQL {
  return sql`((${value} << ${sql.raw(String(OFFER_SEQ_BITS))}) | ${offers.seq})`;
}

/** 40 bits of milliseconds from the start of 2025 last until 2059. */
const publishedMs = sql`cast(round((unixepoch(${offers.published_at}, 'subsec') - unixepoch('2025-01-01')) * 1000) as integer)`;

/** A column filter would walk every offer that holds the word anywhere. */
const namedTags = sql.raw(
  `replace(' ' || (document ->> 'brand') || ' ' || (document ->> 'model') || ' ' || (document ->> 'attributes'), ' ', ' ${named("")}')`,
);

export const BY_TIME: SearchIndex = {
  table: sql.raw("offers_by_time"),
  position: positionBy(publishedMs),
  moreTags: sql`${namedTags} || ${sampleTagsOf(offerSeqAt(sql`position`))}`,
};

export const BY_PRICE: SearchIndex = {
  table: sql.raw("offers_by_price"),
  position: positionBy(sql`${offers.price_minor}`),
};

export const INDEXES = [BY_TIME, BY_PRICE];

export function offerSeqAt(position: SQL): SQL {
  return sql`(${position} & ${sql.raw(String(2 ** OFFER_SEQ_BITS - 1))})`;
}

/** A suspension hides a seller's offers at once, though they leave the index in steps. */
const butLeavingSellers = sql`(
  select coalesce(' NOT (' || group_concat(${sql.raw(`'"${sellerTag("")}'`)} || seller_id || '"', ' OR ') || ')', '') from (${leavingSellers}))`;

/** FROM and WHERE for the listed offers that match, among which are those that cron has yet to expire. */
export function listedMatching({ table }: SearchIndex, match: SQL | string): SQL {
  return sql`from ${table} where ${table} match '(' || ${match} || ')' || ${butLeavingSellers}`;
}

/** Offers that expired from `since` on. Tags pass them over, so their number never adds to the rows read. */
export function expiredBy(now: Instant, since = 0): Expression {
  return anyOf(rangeTags("expires", since, indexedSecond(now)));
}

/** Offers of which holds leave none. `lapsedSince` is as in `expiredBy`, for holds that cron has yet to end. */
export function heldAt(now: Instant, lapsedSince: number | undefined): Expression {
  return lapsedSince === undefined
    ? HELD
    : without(HELD, [anyOf(rangeTags("held", lapsedSince, indexedSecond(now)))]);
}

/** Offers that are indexed at a sale price that ended from `since` on. */
export function saleEndedBy(now: Instant, since: number): Expression {
  return anyOf(rangeTags("sale_ends", since, indexedSecond(now)));
}

/** FROM and WHERE for the public offers that match. */
export function matching(index: SearchIndex, expression: Expression, now: Instant): SQL {
  return listedMatching(index, toMatch(without(expression, [expiredBy(now)])));
}
