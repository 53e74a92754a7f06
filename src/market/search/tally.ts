import { type SQL, sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import type { FacetCount } from "../indexing/counters.ts";
import { costOf, type Expression, toMatch } from "../indexing/expression.ts";
import { BY_TIME, listedMatching, offerSeqAt } from "../indexing/indexes.ts";
import { inSample, levelFor, weightAt } from "../indexing/sample.ts";
import { offerCounts } from "../indexing/tables.ts";
import { NO_OFFER } from "../indexing/tags.ts";
import { offers } from "../offers/tables.ts";
import type { Counts, Facet } from "./facets.ts";

// Facets of any number of matches at a bounded cost, in one statement:
// 1. A small sample says about how many match, and so which sample will be about the size wanted.
// 2. That sample is counted. If few enough match, it is all of them and the rest is skipped.
// 3. The matches that have a value which the sample lacked are counted.
// 4. If those were too many, the index is asked about each value that is still missing.

const PILOT_SIZE = 300;
/** A value with a tenth of the matches is then within 15% by three standard errors. */
const SAMPLE_SIZE = 4400;
const MAX_SAMPLE_SIZE = 5200;
const MAX_UNSEEN_VALUES = 1000;
const MAX_RARE_MATCHES = 250;
/** Look-ups in the index, for all of step 4. */
const MAX_PROBING_COST = 6000;

/** Names of attributes and keys of categories hold only letters, digits and `_`. */
const literal = (text: string): SQL => sql.raw(`'${text}'`);
const column = (name: string, place: number): SQL => sql.raw(`${name}_${place}`);
const list = (parts: readonly SQL[]): SQL => sql.join([...parts], sql`, `);

/** One row: how many matched, and for each facet the key of each match and each distinct `[key, label]`. */
function tally(match: SQL, facets: readonly Facet[], limit: number): SQL {
  const pairs = facets.map(({ field, onlyIn }, place) => {
    const pair = sql`${offers.facets} -> ${literal(`$."${field}"`)}`;
    return sql`${onlyIn ? sql`iif(${offers.facets} ->> '$.category[0]' = ${literal(onlyIn)}, ${pair}, null)` : pair} as ${column("pair", place)}`;
  });
  // A GROUP BY would read each match a third time, so the Worker counts the keys.
  const totals = facets.map((_, place) => {
    const pair = column("pair", place);
    return sql`group_concat(substr(${pair}, 3, instr(${pair}, '",') - 3), ' ') as ${column("keys", place)},
      coalesce(group_concat(distinct ${pair}), '') as ${column("pairs", place)}`;
  });
  return sql`select count(*) as count, ${list(totals)} from (
    select ${list(pairs)} from (select rowid as position ${listedMatching(BY_TIME, match)} limit ${limit})
    cross join ${offers} on ${offers.seq} = ${offerSeqAt(sql`position`)} limit ${limit})`;
}

function lacks(tallied: string, facets: readonly Facet[]): SQL {
  const cases = facets.map((_, place) => sql.raw(`when ${place} then ${tallied}.pairs_${place}`));
  return sql`instr(case place ${sql.join(cases, sql` `)} end, '["' || key || '",') = 0`;
}

function asJson(tallied: string, facets: readonly Facet[]): SQL {
  const each = facets.map((_, place) =>
    sql.raw(`json_array(keys_${place}, json('[' || pairs_${place} || ']'))`),
  );
  return sql`(select json_array(count, ${list(each)}) from ${sql.raw(tallied)})`;
}

type Tally = [count: number, ...facets: [keys: string | null, pairs: [string, string][]][]];

function countsIn([, ...facets]: Tally, place: number, weight: number): FacetCount[] {
  const [keys, pairs] = facets[place] ?? [];
  const counts = new Map<string, number>();
  for (const key of keys?.split(" ") ?? []) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...new Map(pairs?.toReversed())].map(([key, label]) => ({
    key,
    label,
    count: Math.round(Number(counts.get(key)) * weight),
  }));
}

export async function countBySample(
  { db }: QueryContext<unknown>,
  every: Expression,
  facets: readonly Facet[],
): Promise<Counts> {
  const match = sql`${toMatch(every)}`;
  const maxProbes = Math.floor(MAX_PROBING_COST / (costOf(every) + 1));
  const asked = JSON.stringify(facets.map(({ field, onlyIn }) => [field, onlyIn]));
  const level = sql`(select level from chosen)`;
  const [row] = await db.all<{
    weight: number;
    sample: string;
    rare: string;
    probed: string;
    isComplete: number;
  }>(sql`
    with pilot (level) as materialized (select ${levelFor(sql`(select coalesce(max(seq), 0) from ${offers})`, PILOT_SIZE)}),
    piloted (level, count) as materialized (
      select level, (select count(*) ${listedMatching(BY_TIME, sql`${match} || ${inSample(sql`level`)}`)}) from pilot),
    chosen (level) as materialized (select ${levelFor(sql`((count + sqrt(count)) * ${weightAt(sql`level`)})`, SAMPLE_SIZE)} from piloted),
    sample as materialized (${tally(sql`${match} || ${inSample(level)}`, facets, MAX_SAMPLE_SIZE)}),
    unseen (place, key, label, test) as materialized (
      select place, key, label, '"' || facet || '_' || key || '"' || coalesce(' AND "category_' || only_in || '"', '')
      from (select key as place, value ->> 0 as field, value ->> 1 as only_in from json_each(${asked}) where ${level} > 0 or (select count from sample) = ${MAX_SAMPLE_SIZE})
      cross join sample cross join ${offerCounts} on facet = field and category = coalesce(only_in, category)
      where key <> '' and ${lacks("sample", facets)} limit ${MAX_UNSEEN_VALUES}),
    sought (count, match) as materialized (
      select count(*), coalesce(${match} || ' AND (' || group_concat(test, ' OR ') || ')', ${literal(NO_OFFER)}) from unseen),
    rare as materialized (${tally(sql`(select match from sought)`, facets, MAX_RARE_MATCHES)}),
    probed (count, found) as materialized (
      select count(*), json_group_array(json_array(place, key, label)) filter (
        where exists (select 1 ${listedMatching(BY_TIME, sql`${match} || ' AND ' || test`)}))
      from (select unseen.* from rare cross join unseen where rare.count = ${MAX_RARE_MATCHES} and ${lacks("rare", facets)} limit ${maxProbes}))
    select ${weightAt(level)} as weight, ${asJson("sample", facets)} as sample, ${asJson("rare", facets)} as rare, found as probed,
      probed.count < max(${maxProbes}, 1) and (select count from sought) < ${MAX_UNSEEN_VALUES} as isComplete from probed`);

  const { weight = 1, isComplete } = row ?? {};
  const [sample, rare]: Tally[] = [row?.sample, row?.rare].map((json) => JSON.parse(String(json)));
  const probed: [number, string, string][] = JSON.parse(String(row?.probed));
  const counts = facets.map((_, place) => {
    const found = probed.filter(([own]) => own === place).map(([, key, label]) => ({ key, label, count: 1 }));
    // Each source gives way to the next, which has seen the value more evenly.
    const all = [...found, ...countsIn(rare as Tally, place, 1), ...countsIn(sample as Tally, place, weight)];
    return [...new Map(all.map((count) => [count.key, count])).values()];
  });
  const sampled = Number(sample?.[0]);
  return {
    total: Math.round(sampled * weight),
    isExact: weight === 1 && sampled < MAX_SAMPLE_SIZE,
    facets: counts,
    isComplete: Boolean(isComplete),
  };
}
