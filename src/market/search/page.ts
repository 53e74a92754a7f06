import { type SQL, sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { type Expression, holds, toMatch } from "../indexing/expression.ts";
import { BY_PRICE, BY_TIME, listedMatching, offerSeqAt } from "../indexing/indexes.ts";
import { OFFER_SEQ_BITS, offers } from "../offers/tables.ts";
import { MAX_COUNTED } from "./count.ts";
import type { Place } from "./cursor.ts";
import type { PriceRange } from "./prices.ts";
import {
  BOUNDLESS,
  documentIn,
  type Extras,
  eachRange,
  type Range,
  type Row,
  readRows,
  readStillPublic,
} from "./rows.ts";

/** How many of the likeliest matches are scored. More did not improve the results on real queries. */
export const CANDIDATES = 40;

export interface Ordering extends Extras {
  readonly every: Expression;
  /** These come first, merged by their converted prices. */
  readonly byPrice?: {
    readonly isRising: boolean;
    readonly ranges: readonly (PriceRange & {
      readonly match: Expression;
      readonly factor: number;
      /** Matches that the index by price has in the wrong place, since their sale has ended. */
      readonly repriced?: Expression;
    })[];
  };
  /** Then each of these in turn, newest first. No offer is in two. */
  readonly byTime: readonly Expression[];
  /** The first candidates are put in the order of their scores. */
  readonly isScored?: boolean;
}

/** What was read for a page: the offers that were ranked earlier, and the next matches with one to spare. */
export interface PageRows {
  readonly ranked: readonly Row[];
  readonly matches: readonly Row[];
}

const HIT = sql`range.value ->> 0 as range, hit.value as position, ${offerSeqAt(sql`hit.value`)} as offer_seq`;

function positionAt(minor: number, offset = 0n): string {
  return String((BigInt(Math.min(minor, 2 ** 40 - 1)) << BigInt(OFFER_SEQ_BITS)) + offset);
}

const SEQ_BITS = sql.raw(String(OFFER_SEQ_BITS));

/** Hits at the positions that cron will give them. Each range is followed by the two that they must lie between. */
function atRegularPrices(ranges: string): SQL {
  const position = sql`((${offers.regular_price_minor} << ${SEQ_BITS}) | ${offers.seq})`;
  return sql`select range.value ->> 0, ${position}, range.value ->> 4 ${eachRange(BY_TIME, ranges, MAX_COUNTED)}
    cross join ${offers} on ${offers.seq} = ${offerSeqAt(sql`hit.value`)}
    where ${position} > cast(range.value ->> 5 as integer) and ${position} < cast(range.value ->> 6 as integer)`;
}

function pricedHits(
  { isRising, ranges }: NonNullable<Ordering["byPrice"]>,
  after: NonNullable<Place["after"]>,
  limit: number,
): SQL {
  const read = ranges.map(({ currency, match, min, max, factor }): Range => {
    const [above, below] = [positionAt(min, -1n), positionAt(max + 1)];
    return [
      currency,
      toMatch(match),
      (isRising && after[currency]) || above,
      (!isRising && after[currency]) || below,
      factor,
    ];
  });
  const order = sql.raw(isRising ? "asc" : "desc");
  const repriced = read.flatMap(([currency, , above, below, factor], place) => {
    const match = ranges[place]?.repriced;
    return match ? [[currency, toMatch(match), ...BOUNDLESS, factor, above, below]] : [];
  });
  return sql`select range, position, ${offerSeqAt(sql`position`)} as offer_seq from (
      select range.value ->> 0 as range, hit.value as position, range.value ->> 4 as factor ${eachRange(BY_PRICE, JSON.stringify(read), limit, isRising)}
      ${repriced.length > 0 ? sql`union all ${atRegularPrices(JSON.stringify(repriced))}` : undefined})
    order by (position >> ${SEQ_BITS}) * factor ${order}, position ${order} limit ${limit}`;
}

/** Which range by time the last page ended in. Those by price have a currency for their key. */
function rangeReached(after: NonNullable<Place["after"]>): number | undefined {
  const key = Object.keys(after).find((each) => /^\d+$/.test(each));
  return key === undefined ? undefined : Number(key);
}

function timedHits(
  { every, byTime, isScored, isCounted }: Ordering,
  after: Place["after"] | undefined,
  limit: number,
): SQL {
  const [above, below] = BOUNDLESS;
  const all = byTime.map((match, key): Range => [String(key), toMatch(match), above, after?.[key] ?? below]);
  const ranges = JSON.stringify(all.slice(rangeReached(after ?? {})));
  if (after || !isScored) return sql`select ${HIT} ${eachRange(BY_TIME, ranges, limit)} limit ${limit}`;
  // The tiers have nothing to choose where there are none, or where every match will be scored.
  const [hasTiers, counted] = [byTime.length > 1, isCounted ? MAX_COUNTED : limit];
  const ifTiered = (then: SQL | string, otherwise: SQL | string): SQL =>
    sql`(select iif(count > ${hasTiers ? CANDIDATES : counted}, ${then}, ${otherwise}) from first)`;
  return sql`
    with first (count, positions) as materialized (
      select count(*), json_group_array(rowid) from (
        select rowid ${listedMatching(BY_TIME, toMatch(every))} order by rowid ${sql.raw(hasTiers ? "asc" : "desc")} limit ${counted}))
    select *, (select count from first) as total from (
      select '0' as range, value as position, ${offerSeqAt(sql`value`)} as offer_seq from json_each(${ifTiered("[]", sql`positions`)})
      union all
      select ${HIT} ${eachRange(BY_TIME, ifTiered(ranges, "[]"), limit)} limit ${limit})`;
}

function readMatches(
  context: QueryContext<unknown>,
  ordering: Ordering,
  after: Place["after"] | undefined,
  limit: number,
): Promise<Row[]> {
  const { byPrice, byTime } = ordering;
  const hits = [
    ...(byPrice && rangeReached(after ?? {}) === undefined ? [pricedHits(byPrice, after ?? {}, limit)] : []),
    ...(byTime.length > 0 ? [timedHits(ordering, after, limit)] : []),
  ];
  const [first, second] = hits;
  if (!first || after === null) return Promise.resolve([]);
  return readRows(
    context,
    second ? sql`select * from (${first}) union all select * from (${second}) limit ${limit}` : first,
    { ...ordering, isCounted: ordering.isCounted && !after },
  );
}

export async function readPage(
  context: QueryContext<unknown>,
  ordering: Ordering,
  place: Place | undefined,
  limit: number,
): Promise<PageRows> {
  const wanted = ordering.isScored && !place ? Math.max(CANDIDATES, limit) : limit;
  const [ranked, matches] = await Promise.all([
    place?.ranked.length
      ? readStillPublic(context, place.ranked, { ...ordering, withDocuments: true, isCounted: false })
      : [],
    readMatches(context, ordering, place?.after, wanted + 1),
  ]);
  return { ranked: ranked.filter((row) => holds(documentIn(row), ordering.every)), matches };
}

function advanced(after: Place["after"] | undefined, rows: readonly Row[]): Record<string, string> {
  const last = rows.at(-1);
  if (last && /^\d+$/.test(last.range)) return { [last.range]: last.position };
  return { ...after, ...Object.fromEntries(rows.map(({ range, position }) => [range, position])) };
}

/** The page's offers in order, and where the next begins. `rank` orders the candidates of a first page. */
export function arrangePage(
  { ranked, matches }: PageRows,
  place: Place | undefined,
  limit: number,
  rank?: (candidates: readonly Row[]) => Row[],
): { rows: Row[]; next: Place | undefined } {
  const candidates = rank && !place ? matches.slice(0, CANDIDATES) : [];
  const leading = rank && !place ? rank(candidates) : ranked;
  const used = matches.slice(0, candidates.length + Math.max(limit - leading.length, 0));
  const next = {
    ranked: leading.slice(limit).map(({ seq }) => seq),
    after: used.length < matches.length ? advanced(place?.after, used) : null,
  };
  return {
    rows: [...leading.slice(0, limit), ...used.slice(candidates.length)],
    next: next.after || next.ranked.length > 0 ? next : undefined,
  };
}
