import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { QueryContext } from "../../core/operation.ts";
import { decodeCursor, mapPage, type Page, type PageRequest, toPage } from "../../core/paging.ts";
import { offers } from "../offers/tables.ts";
import { type OfferSummary, summaryColumns, summaryView } from "../offers/views.ts";
import { matching, offerSeqAt, type SearchIndex } from "./indexes.ts";

/** Matches in one index, read in the order of their positions. */
export interface Stretch {
  readonly index: SearchIndex;
  readonly match: string;
  readonly isRising?: boolean;
}

export interface Ordering {
  /** Kept in the cursor, so that one from another order is refused. */
  readonly name: string;
  /** At most five, which is D1's limit on the terms of a UNION. */
  readonly stretches: readonly Stretch[];
}

/** One statement. SQLite stops at the outer limit, so a later stretch costs nothing until it is needed. */
export async function readMatches(
  { db, now, config }: QueryContext<unknown>,
  { name, stretches }: Ordering,
  { cursor, limit }: PageRequest,
): Promise<Page<OfferSummary>> {
  // A position has 63 bits, so it travels as text.
  const place = z.tuple([
    z.literal(name),
    z.int().min(0).lt(stretches.length),
    z.string().regex(/^\d{1,19}$/),
  ]);
  const [, first, lastSeen] = cursor === undefined ? [name, 0, undefined] : decodeCursor(cursor, place);

  const read = ({ index, match, isRising }: Stretch, number: number): SQL => {
    const [order, beyond, sign] = (isRising ? ["asc", ">", "+"] : ["desc", "<", "-"]).map(sql.raw);
    const resume =
      number === first && lastSeen ? sql`and rowid ${beyond} cast(${lastSeen} as integer)` : undefined;
    return sql`select * from (
      select ${sql.raw(String(number))} as stretch, rowid as position, ${sign}rowid as ordinal
      ${matching(index, match, now)} ${resume} order by rowid ${order} limit ${limit + 1})`;
  };
  const hits = sql`(${sql.join(stretches.map(read).slice(first), sql` union all `)} limit ${limit + 1}) as hits`;
  const rows = await db
    .select({
      stretch: sql<number>`stretch`,
      position: sql<string>`cast(position as text)`,
      offer: summaryColumns,
    })
    .from(hits)
    .crossJoin(offers)
    .where(eq(offers.seq, offerSeqAt(sql`position`)))
    .orderBy(sql`stretch`, sql`ordinal`);
  const page = toPage(rows, limit, (row) => [name, row.stretch, row.position]);
  return mapPage(page, (row) => summaryView(row.offer, config.origin));
}
