import { type SQL, sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { listedMatching, type SearchIndex } from "../indexing/indexes.ts";
import { currentPrice } from "../offers/sale.ts";
import { offers, type SearchDocument } from "../offers/tables.ts";
import { LISTED_COLUMNS, type ListedOffer } from "../offers/views.ts";
import { hasOneFree, isPublic } from "../offers/visibility.ts";

/** An offer that the index found, with the columns that hold JSON still as text, since most are never shown. */
export interface Row extends Omit<ListedOffer, "attributes" | "inferred_attributes" | "images"> {
  readonly seq: number;
  /** Which range it came from, and its place there. A position has 63 bits, so it travels as text. */
  readonly range: string;
  readonly position: string;
  readonly attributes: string;
  readonly inferred_attributes: string;
  readonly images: string;
  readonly description: string | null;
  readonly document: string | null;
  readonly total: number | null;
}

export interface Extras {
  /** The hits have a `total`. */
  readonly isCounted?: boolean;
  readonly withDocuments?: boolean;
  readonly withDescriptions?: boolean;
}

export function offerIn(row: Row): ListedOffer & Pick<Row, "description"> {
  const { attributes, inferred_attributes, images } = row;
  return {
    ...row,
    attributes: JSON.parse(attributes),
    inferred_attributes: JSON.parse(inferred_attributes),
    images: JSON.parse(images),
  };
}

export function documentIn(row: Row): SearchDocument {
  return JSON.parse(row.document ?? "{}");
}

const COLUMNS = sql.raw(
  ["seq", ...LISTED_COLUMNS]
    .filter((name) => name !== "price_minor")
    .map((name) => `offers.${name}`)
    .join(", "),
);

/** `hits` selects `range`, `position` and `offer_seq`. A CROSS JOIN keeps their order. */
export function readRows(
  { db, now }: QueryContext<unknown>,
  hits: SQL,
  { isCounted, withDocuments, withDescriptions }: Extras,
  where: SQL = sql`${offers.expires_at} > ${now} and ${hasOneFree(now)}`,
): Promise<Row[]> {
  return db.all<Row>(sql`
    select hits.range, cast(hits.position as text) as position, ${COLUMNS}, ${currentPrice(now)} as price_minor,
      ${withDescriptions ? offers.description : sql`null`} as description,
      ${withDocuments ? sql`json_remove(${offers.search_document}, '$.terms')` : sql`null`} as document, ${isCounted ? sql`hits.total` : sql`null`} as total
    from (${hits}) as hits cross join ${offers} on ${offers.seq} = hits.offer_seq where ${where}`);
}

export function readStillPublic(
  context: QueryContext<unknown>,
  seqs: readonly number[],
  extras: Extras,
): Promise<Row[]> {
  const hits = sql`select '' as range, 0 as position, value as offer_seq from json_each(${JSON.stringify(seqs)})`;
  return readRows(context, hits, extras, isPublic(context.now));
}

/** Matches in an index, between two positions that are both left out. */
export type Range = readonly [key: string, match: string, above: string, below: string, factor?: number];

export const BOUNDLESS = ["-1", "9223372036854775807"] as const;

/**
 * FROM for the first matches of each range in turn, as `range` and `hit`. An outer LIMIT stops it, so a later range
 * costs nothing until it is needed.
 */
export function eachRange(index: SearchIndex, ranges: SQL | string, limit: number, isRising = false): SQL {
  return sql`from json_each(${ranges}) as range cross join json_each((
    select json_group_array(rowid) from (
      select rowid ${listedMatching(index, sql`(range.value ->> 1)`)}
      and rowid > cast(range.value ->> 2 as integer) and rowid < cast(range.value ->> 3 as integer)
      order by rowid ${sql.raw(isRising ? "asc" : "desc")} limit ${limit}))) as hit`;
}
