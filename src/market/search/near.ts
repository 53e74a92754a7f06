import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { anyOf, costOf, type Expression, holds, toMatch } from "../indexing/expression.ts";
import { BY_TIME, listedMatching, offerSeqAt } from "../indexing/indexes.ts";
import { NO_BRAND } from "../indexing/tags.ts";
import type { SearchDocument } from "../offers/tables.ts";
import { type Compiled, narrowed } from "./compile.ts";
import { CANDIDATES } from "./page.ts";
import { BOUNDLESS, type Extras, eachRange, type Range, type Row, readRows } from "./rows.ts";
import type { Clause, TextQuery } from "./text-query.ts";

// Offers that lack some words. Candidates come from the subsets of the words that keep the most of their weight.

const MAX_SUBSETS = 16;
/** Offers seldom hold more of a long query than this, so its commonest words only add to the score. */
const MAX_SUBSET_WORDS = 7;
/** Look-ups in the index, for all subsets together. A search with many filters tries fewer. */
const MAX_COST = 300;

/** Sets of clauses to leave out, the lightest first. */
function lightestSets(clauses: readonly Clause[], count: number): Clause[][] {
  const rising = clauses.toSorted((left, right) => left.weight - right.weight);
  const weightOf = (set: readonly number[]): number =>
    set.reduce((sum, place) => sum + Number(rising[place]?.weight), 0);
  const found: number[][] = [];
  const open = [[0]];
  while (found.length < count && open.length > 0) {
    const set = open.sort((left, right) => weightOf(right) - weightOf(left)).pop() ?? [];
    const next = Number(set.at(-1)) + 1;
    if (set.length < rising.length) found.push(set);
    if (next < rising.length) open.push([...set, next], [...set.slice(0, -1), next]);
  }
  return found.map((set) => set.flatMap((place) => rising[place] ?? []));
}

/** What to try, in order. None for a search that cannot have near matches. */
export function nearRanges(compiled: Compiled, { clauses, brands }: TextQuery): Expression[] {
  const { filters, excluded, priced } = compiled;
  const held = clauses
    .filter(({ isHeld }) => isHeld)
    .toSorted((left, right) => right.weight - left.weight)
    .slice(0, MAX_SUBSET_WORDS);
  const holding = (kept: readonly Clause[]): Expression =>
    narrowed(compiled, [...kept.map(({ expression }) => expression), ...priced]);
  if (held.length === 0) return filters.length + excluded.length + priced.length > 0 ? [holding([])] : [];
  const count = Math.min(MAX_SUBSETS, Math.floor(MAX_COST / costOf(holding(held))));
  return [
    ...(held.length < clauses.length || brands.length > 0 ? [holding(held)] : []),
    ...lightestSets(held, count).map((dropped) =>
      holding(held.filter((clause) => !dropped.includes(clause))),
    ),
    ...(2 ** held.length - 2 > count
      ? [narrowed(compiled, [anyOf(held.map(({ expression }) => expression)), ...priced])]
      : []),
  ];
}

/** The rows include those that lack no word. Reads nothing if `unlessFilledBy` has a page of matches. */
export function readNear(
  context: QueryContext<unknown>,
  unlessFilledBy: Expression | undefined,
  ranges: readonly Expression[],
  limit: number,
  extras: Extras,
): Promise<Row[]> {
  const all = JSON.stringify(ranges.map((match): Range => ["", toMatch(match), ...BOUNDLESS]));
  const tried = unlessFilledBy
    ? sql`iif(exists (select 1 ${listedMatching(BY_TIME, toMatch(unlessFilledBy))} limit 1 offset ${limit - 1}), '[]', ${all})`
    : all;
  const most = Math.max(CANDIDATES, limit) + Math.min(limit, CANDIDATES) / 2;
  const hits = sql`select distinct '' as range, hit.value as position, ${offerSeqAt(sql`hit.value`)} as offer_seq
    ${eachRange(BY_TIME, tried, Math.floor(most))} limit ${Math.floor(most)}`;
  return readRows(context, hits, { ...extras, withDocuments: true });
}

/** The words that an offer lacks. It lacks a brand that it only mentions. */
export function missingFrom(document: SearchDocument, { clauses, brands, terms }: TextQuery): string[] {
  const isOfBrand =
    brands.length === 0 || holds(document, anyOf([NO_BRAND, ...brands.map(({ expression }) => expression)]));
  const branded = isOfBrand ? [] : brands.flatMap(({ start, end }) => terms.slice(start, end));
  const lacks = (clause: Clause): boolean =>
    !holds(document, clause.expression) ||
    branded.some(({ forms: [key = ""] }) => clause.forms.includes(key));
  return clauses.filter(lacks).map(({ text }) => text);
}
