import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { countersOf, type FacetCount } from "../indexing/counters.ts";
import { type Expression, toMatch } from "../indexing/expression.ts";
import { BY_TIME, listedMatching } from "../indexing/indexes.ts";
import type { Counts, Facet } from "./facets.ts";
import { countBySample } from "./tally.ts";

/** D1 runs one query at a time, so counting is bounded to keep a broad search from delaying a debit. */
export const MAX_COUNTED = 1000;

export interface Counting {
  readonly every: Expression;
  readonly facets: readonly Facet[];
  /** Set where the matches are whole categories, less some currencies, which the counters hold exactly. */
  readonly whole?: {
    readonly categoryKeys: readonly string[] | undefined;
    readonly leftOut: readonly string[];
  };
}

function sum(rows: readonly { count: number }[]): number {
  return rows.reduce((total, { count }) => total + count, 0);
}

async function countWhole(
  { db, now }: QueryContext<unknown>,
  { categoryKeys, leftOut }: NonNullable<Counting["whole"]>,
  facets: readonly Facet[],
): Promise<Counts> {
  const read = (field: string, keys = categoryKeys): Promise<FacetCount[]> =>
    db.all(countersOf(field, keys, now));
  const [categories, currencies, ...counts] = await Promise.all([
    read("category"),
    leftOut.length > 0 ? read("currency") : [],
    ...facets.map(({ field, onlyIn }) => read(field, onlyIn ? [onlyIn] : categoryKeys)),
  ]);
  const total = sum(categories) - sum(currencies.filter(({ label }) => leftOut.includes(label)));
  return { total, isExact: true, facets: counts, isComplete: true };
}

export function countedTo(total: number): Counts {
  return { total, isExact: total < MAX_COUNTED, facets: [], isComplete: true };
}

export async function readCounts(
  context: QueryContext<unknown>,
  { every, facets, whole }: Counting,
): Promise<Counts> {
  if (whole) return countWhole(context, whole, facets);
  if (facets.length > 0) return countBySample(context, every, facets);
  const matches = sql`select 1 ${listedMatching(BY_TIME, toMatch(every))} limit ${MAX_COUNTED}`;
  return countedTo(sum(await context.db.all(sql`select count(*) as count from (${matches})`)));
}
