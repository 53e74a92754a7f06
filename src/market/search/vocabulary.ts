import { type SQL, sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";
import type { Write } from "../../core/database/batch.ts";
import { offers } from "../offers/tables.ts";
import { searchWords, wordVariants } from "./tables.ts";
import { isCjk } from "./text.ts";

// The words of listed offers, for correcting spellings. Each is also filed under itself less any one letter. Two words
// one slip apart share such a variant, so a correction takes a few look-ups whatever the size of the vocabulary.

const SHORTEST_WORD = 3;
const LONGEST_WORD = 24;
/** Two slips in a shorter word make another word. */
const SHORTEST_WITH_TWO_SLIPS = 8;

const SPELLABLE = new RegExp(`^\\p{L}{${SHORTEST_WORD},${LONGEST_WORD}}$`, "u");
const PLACES = sql.raw(
  `json_each('${JSON.stringify(Array.from({ length: LONGEST_WORD + 1 }, (_, place) => place))}')`,
);

export function isSpellable(word: string): boolean {
  return SPELLABLE.test(word) && !isCjk(word);
}

export function recountWords(sign: "+" | "-", listed: SQL): SQL {
  return sql`
    insert into ${searchWords} (word, count, is_filed)
    select held.value, ${sql.raw(sign)}count(*), 0 from ${offers}, json_each(${offers.search_document}, '$.words') as held
    where ${listed} group by 1
    on conflict do update set count = count + excluded.count`;
}

export function fileNewWords(): Write[] {
  return [
    sql`insert or ignore into ${wordVariants} (variant, word)
      select substr(word, 1, place.value) || substr(word, place.value + 2), word
      from ${searchWords} cross join ${PLACES} as place where is_filed = 0 and place.value <= length(word)`,
    sql`update ${searchWords} set is_filed = 1 where is_filed = 0`,
  ];
}

/** A JSON object of the listed words that `words` might be slips for, each with its number of offers. */
export function wordsNear(words: readonly string[]): SQL {
  const variants = words.flatMap((word) => [
    word,
    ...[...word].map((_, place, letters) => letters.toSpliced(place, 1).join("")),
  ]);
  return sql`(
    select json_group_object(word, count) from ${searchWords} where count > 0 and word in (
      select word from json_each(${JSON.stringify([...new Set(variants)])}) cross join ${wordVariants} on variant = value))`;
}

function slipsBetween(typed: string, word: string): number {
  const first = [...typed].findIndex((letter, place) => letter !== word[place]);
  const swapped =
    typed.slice(0, first) + typed.charAt(first + 1) + typed.charAt(first) + typed.slice(first + 2);
  return first >= 0 && swapped === word ? 1 : distance(typed, word);
}

/** What a word may have been meant as: those with the fewest slips, the commonest first. */
export function correctionsOf(typed: string, near: Readonly<Record<string, number>>): string[] {
  const others = Object.keys(near).filter((word) => word !== typed);
  const within = (slips: number): string[] => others.filter((word) => slipsBetween(typed, word) === slips);
  const nearest = within(1).length > 0 || typed.length < SHORTEST_WITH_TWO_SLIPS ? within(1) : within(2);
  return nearest.sort((left, right) => Number(near[right]) - Number(near[left]) || (left < right ? -1 : 1));
}
