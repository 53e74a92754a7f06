import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { jsonScalar } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { decodeCursor, mapPage, type Page, type PageRequest, toPage } from "../../core/paging.ts";
import { type Offer, offers } from "../offers/tables.ts";
import { type OfferSummary, offerColumns, summaryView } from "../offers/views.ts";
import { BY_TIME, matching, offerSeqAt, type SearchIndex } from "./indexes.ts";

/** Matches in one index, read in the order of their positions. */
export interface Stretch {
  readonly index: SearchIndex;
  readonly match: string | SQL;
  readonly isRising?: boolean;
}

export interface Ordering {
  /** Kept in the cursor, so that one from another order is refused. */
  readonly name: string;
  /** At most five, which is D1's limit on the terms of a UNION. */
  readonly stretches: readonly Stretch[];
  /** Expressions to test each offer on the page against. */
  readonly probes?: readonly string[];
  readonly withDescriptions?: boolean;
}

export interface Hit extends OfferSummary {
  /** Its description is null unless that was asked for. */
  readonly offer: Offer;
  readonly probed: boolean[];
}

/** The order, the stretch and the position. A position has 63 bits, so it travels as text. */
const place = z.tuple([z.string(), z.int().min(0), z.string().regex(/^\d{1,19}$/)]);

export function orderIn(cursor: string): string {
  return decodeCursor(cursor, place)[0];
}

function probe(expression: string): SQL {
  const { table, position } = BY_TIME;
  return sql`exists (select 1 from ${table} where ${table} match ${expression} and ${table}.rowid = ${position})`;
}

/** One statement. SQLite stops at the outer limit, so a later stretch costs nothing until it is needed. */
export async function readMatches(
  { db, now, config }: QueryContext<unknown>,
  { name, stretches, probes = [], withDescriptions }: Ordering,
  { cursor, limit }: PageRequest,
): Promise<Page<Hit>> {
  const [, first, lastSeen] =
    cursor === undefined
      ? [name, 0, undefined]
      : decodeCursor(
          cursor,
          place.refine(([order]) => order === name),
        );
  if (first >= stretches.length) return { items: [], next_cursor: null };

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
      offer: { ...offerColumns, description: withDescriptions ? offers.description : sql<null>`null` },
      probed: jsonScalar<number[]>(sql`json_array(${sql.join(probes.map(probe), sql`, `)})`),
    })
    .from(hits)
    .crossJoin(offers)
    .where(eq(offers.seq, offerSeqAt(sql`position`)))
    .orderBy(sql`stretch`, sql`ordinal`);
  const page = toPage(rows, limit, (row) => [name, row.stretch, row.position]);
  return mapPage(page, (row) => ({
    ...summaryView(row.offer, config.origin),
    offer: row.offer,
    probed: row.probed.map(Boolean),
  }));
}
