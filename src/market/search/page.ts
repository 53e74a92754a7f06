import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { jsonScalar } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { decodeCursor, mapPage, type Page, type PageRequest, toPage } from "../../core/paging.ts";
import { offers } from "../offers/tables.ts";
import { type OfferSummary, summaryColumns, summaryView } from "../offers/views.ts";
import { BY_TIME, matching, offerSeqAt, type SearchIndex } from "./indexes.ts";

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
  /** Expressions to test each offer on the page against. */
  readonly probes?: readonly string[];
}

function probe(expression: string): SQL {
  const { table, position } = BY_TIME;
  return sql`exists (select 1 from ${table} where ${table} match ${expression} and ${table}.rowid = ${position})`;
}

/** One statement. SQLite stops at the outer limit, so a later stretch costs nothing until it is needed. */
export async function readMatches(
  { db, now, config }: QueryContext<unknown>,
  { name, stretches, probes = [] }: Ordering,
  { cursor, limit }: PageRequest,
): Promise<Page<OfferSummary & { probed: boolean[] }>> {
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
      probed: jsonScalar<number[]>(sql`json_array(${sql.join(probes.map(probe), sql`, `)})`),
    })
    .from(hits)
    .crossJoin(offers)
    .where(eq(offers.seq, offerSeqAt(sql`position`)))
    .orderBy(sql`stretch`, sql`ordinal`);
  const page = toPage(rows, limit, (row) => [name, row.stretch, row.position]);
  return mapPage(page, (row) => ({
    ...summaryView(row.offer, config.origin),
    probed: row.probed.map(Boolean),
  }));
}
