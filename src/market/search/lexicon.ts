import { type SQL, sql } from "drizzle-orm";
import QuickLRU from "quick-lru";
import { brandKeyOf } from "../categories/phrases.ts";
import { denialOf } from "../indexing/column.ts";
import { anyOf, toMatch } from "../indexing/expression.ts";
import { BY_TIME, listedMatching } from "../indexing/indexes.ts";
import { searchTerms } from "../indexing/tables.ts";
import { EVERY_OFFER } from "../indexing/tags.ts";
import {
  brandTerm,
  isSpellable,
  namedTerm,
  nameTerm,
  newTerm,
  SPELLINGS,
  variantsOf,
} from "../indexing/vocabulary.ts";
import { compoundOf, inflectionsOf, wordsOf } from "../text/words.ts";
import { type Word, wordsAsked } from "./words.ts";

/** More than a request keeps, so that those it lifts out leave enough. */
const MAX_WORDS = 64;
export const MAX_BRAND_WORDS = 4;
/** Sellers make slips too, so a word that this few offers hold may still be one. */
const MAX_DOUBTED_COUNT = 10;
const MAX_DOUBTED_WORDS = 12;
const MAX_NEAR_WORDS = 100;

/** Listed words that are spelled or sound nearly like another: how many offers hold each, and have it as their brand. */
export type NearWords = Readonly<Record<string, readonly [count: number, asBrand: number]>>;

interface Entry {
  /** By defined category, with all others under the empty key. */
  readonly counts: Readonly<Record<string, number>>;
  readonly doubt?: { readonly isHeld: number; readonly near: NearWords | null };
}

/** What the listed offers say of the words in one request. */
export class Lexicon {
  readonly #entries: Pick<Map<string, Entry>, "get">;

  constructor(entries: Pick<Map<string, Entry>, "get">) {
    this.#entries = entries;
  }

  countsOf(term: string): ReadonlyMap<string, number> {
    return new Map(Object.entries(this.#entries.get(term)?.counts ?? {}));
  }

  count(term: string): number {
    let sum = 0;
    for (const count of Object.values(this.#entries.get(term)?.counts ?? {})) sum += count;
    return sum;
  }

  /** In the singular and the plural together. */
  countWord(word: string): number {
    return inflectionsOf(word).reduce((sum, form) => sum + this.count(form), 0);
  }

  /** Anywhere in an offer, its description included. */
  isHeld(word: string): boolean {
    return this.#entries.get(word)?.doubt?.isHeld !== 0;
  }

  near(word: string): NearWords {
    return this.#entries.get(word)?.doubt?.near ?? {};
  }

  isName(first: string | undefined, second: string | undefined): boolean {
    if (!first || !second) return false;
    const asNew = first === "new" ? this.count(newTerm(second)) : 0;
    return this.count(nameTerm(first, second)) > 0 || asNew * 2 > this.count(second);
  }
}

const remembered = new QuickLRU<string, Entry>({ maxSize: 20_000 });

/** As this isolate last read each term. One that it never read counts as rare, and spelled right. */
export const lastLexicon = new Lexicon(remembered);

function termsAround(words: readonly string[]): string[] {
  return words.flatMap((word, place) => {
    const next = words[place + 1];
    const runs = Array.from({ length: MAX_BRAND_WORDS }, (_, more) => words.slice(place, place + more + 1));
    const pair = next ? [nameTerm(word, next), ...inflectionsOf(compoundOf([word, next]) ?? word)] : [];
    const afterNew = words[place - 1] === "new" ? [newTerm(word)] : [];
    return [
      ...inflectionsOf(word),
      denialOf(word),
      namedTerm(word),
      ...pair,
      ...afterNew,
      ...runs.map(brandKeyOf).map(brandTerm),
    ];
  });
}

function doubtsOf(words: readonly Word[]): SQL {
  const asked = words.map(({ key, forms, expression }) => [
    key,
    forms,
    toMatch(expression),
    isSpellable(key) ? toMatch(anyOf(variantsOf(key))) : null,
  ]);
  const countOf = (test: SQL): SQL => sql`(select total(count) from ${searchTerms} where term ${test})`;
  const near = sql`(
    select json_group_object(word, json_array(${countOf(sql`= word`)}, ${countOf(sql`= ${brandTerm("")} || word`)})) from (
      select distinct term as word from ${SPELLINGS} cross join ${searchTerms} on id = ${SPELLINGS}.rowid
      where ${SPELLINGS} match asked ->> 3 limit ${MAX_NEAR_WORDS}))`;
  return sql`(
    select json_group_object(asked ->> 0, json_object(
      'isHeld', exists (select 1 ${listedMatching(BY_TIME, sql`(asked ->> 2)`)}),
      'near', case when asked ->> 3 is not null then json(${near}) end))
    from (
      select word.value as asked from json_each(${JSON.stringify(asked)}) as word
      where ${countOf(sql`in (select value from json_each(word.value, '$[1]'))`)} <= ${MAX_DOUBTED_COUNT}
      limit ${MAX_DOUBTED_WORDS}))`;
}

/** A column to select for the words of these texts, and how to read it. Only the first text is checked for slips. */
export function selectLexicon(texts: readonly string[]): { column: SQL; read(json: string): Lexicon } {
  const checked = wordsAsked(texts[0] ?? "").slice(0, MAX_WORDS);
  const around = texts.flatMap((text) => termsAround(wordsOf(text).slice(0, MAX_WORDS)));
  const terms = [
    ...new Set([EVERY_OFFER, ...around, ...checked.flatMap(({ key, forms }) => [key, ...forms])]),
  ];
  const counts = sql`(select json_group_array(json_array(term, category, count))
    from json_each(${JSON.stringify(terms)}) cross join ${searchTerms} on term = value)`;
  return {
    column: sql`json_array(json(${counts}), json(${checked.length > 0 ? doubtsOf(checked) : sql`'{}'`}))`,
    read(json) {
      const [rows, doubts]: [[string, string, number][], Record<string, Entry["doubt"]>] = JSON.parse(json);
      const byTerm = Map.groupBy(rows, ([term]) => term);
      const entries = new Map<string, Entry>();
      for (const term of terms) {
        const counts = Object.fromEntries(
          byTerm.get(term)?.map(([, category, count]) => [category, count]) ?? [],
        );
        const entry = { counts, doubt: Object.hasOwn(doubts, term) ? doubts[term] : undefined };
        entries.set(term, entry);
        remembered.set(term, entry);
      }
      return new Lexicon(entries);
    },
  };
}
