import { type SQL, sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { type Facets, offers } from "../offers/tables.ts";
import { countersOf, type FacetCount } from "./counters.ts";
import { BY_TIME, matching, offerSeqAt } from "./indexes.ts";

/** D1 runs one query at a time, so counting is bounded to keep a broad search from delaying a debit. */
const MAX_CANDIDATES = 1000;
const MAX_CANDIDATES_WITH_FACETS = 10_000;

export interface Counts {
  readonly total: number;
  readonly isExact: boolean;
  /** In the order of the names asked for. */
  readonly facets: readonly (readonly FacetCount[])[];
}

function sum(rows: readonly { count: number }[]): number {
  return rows.reduce((total, { count }) => total + count, 0);
}

export async function countCategories(
  { db, now }: QueryContext<unknown>,
  categoryKeys: readonly string[] | undefined,
  names: readonly string[],
): Promise<Counts> {
  const read = (name: string): Promise<FacetCount[]> => db.all(countersOf(name, categoryKeys, now));
  const [categories = [], ...facets] = await Promise.all(["category", ...names].map(read));
  return { total: sum(categories), isExact: true, facets };
}

/** What a price sort covers of whole categories: all but the offers priced in another currency. */
export async function countInCurrency(
  context: QueryContext<unknown>,
  categoryKeys: readonly string[] | undefined,
  currency: string,
): Promise<Counts> {
  const { total, facets } = await countCategories(context, categoryKeys, ["currency"]);
  return {
    total: total - sum(facets.flat().filter(({ label }) => label !== currency)),
    isExact: true,
    facets: [],
  };
}

export async function countMatches(
  { db, now }: QueryContext<unknown>,
  match: string | SQL,
  names: readonly string[],
): Promise<Counts> {
  const bound = names.length > 0 ? MAX_CANDIDATES_WITH_FACETS : MAX_CANDIDATES;
  const candidates = sql`(select rowid as position ${matching(BY_TIME, match, now)} limit ${bound})`;
  if (names.length === 0) {
    const total = sum(await db.all(sql`select count(*) as count from ${candidates}`));
    return { total, isExact: total < bound, facets: [] };
  }
  // One pass groups by all of the facets together. Each one's counts are then sums over the groups.
  const values = names.map((name) => sql`${offers.facets} -> ${name}`);
  const rows = await db.all<{ combination: string; count: number }>(sql`
    select json_array(${sql.join(values, sql`, `)}) as combination, count(*) as count
    from ${candidates} cross join ${offers} on ${offers.seq} = ${offerSeqAt(sql`position`)} group by 1`);
  const groups = rows.map(({ combination, count }) => ({
    count,
    values: JSON.parse(combination) as Facets[string][],
  }));
  const facets = names.map((_, column) => {
    const held = groups.flatMap(({ count, values: { [column]: value } }) =>
      value ? [{ key: value[0], label: value[1], count }] : [],
    );
    return [...Map.groupBy(held, ({ key }) => key).values()].map((same) => ({
      ...(same[0] as FacetCount),
      count: sum(same),
    }));
  });
  return { total: sum(groups), isExact: sum(groups) < bound, facets };
}
