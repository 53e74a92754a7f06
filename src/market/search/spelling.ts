import { distance } from "fastest-levenshtein";
import type { Lexicon } from "./lexicon.ts";
import type { Word } from "./words.ts";

const MAX_CORRECTIONS = 3;
/** The shortest words in which one, two and three slips still leave the word plain. */
const SHORTEST_BY_SLIPS = [3, 6, 9];
/** A word that offers hold is doubted only if it is this long, and beside one this many times as common. */
const SHORTEST_DOUBTED = 5;
const DOUBT_RATIO = 20;

/** For each word that was taken for a slip, what it may have been meant as, the likeliest first. */
export type Corrections = Readonly<Record<string, readonly string[]>>;

function slipsBetween(typed: string, word: string): number {
  const first = [...typed].findIndex((letter, place) => letter !== word[place]);
  const swapped =
    typed.slice(0, first) + typed.charAt(first + 1) + typed.charAt(first) + typed.slice(first + 2);
  return first >= 0 && swapped === word ? 1 : distance(typed, word);
}

/** The listed words with the fewest slips, the commonest first. `isBrand` says which words belong to a known maker. */
export function correctionsOf(
  { key, forms }: Word,
  lexicon: Lexicon,
  isBrand: (word: string) => boolean,
): string[] {
  const held = lexicon.isHeld(key) ? Math.max(lexicon.countWord(key), 1) : 0;
  if (held > 0 && key.length < SHORTEST_DOUBTED) return [];
  const allowed = held > 0 ? 1 : SHORTEST_BY_SLIPS.filter((shortest) => key.length >= shortest).length;
  const candidates = Object.entries(lexicon.near(key))
    .map(([word, [count, asBrand]]) => ({ word, count, asBrand, slips: slipsBetween(key, word) }))
    .filter(({ word, slips }) => slips <= allowed && !forms.includes(word))
    .filter(({ word, count, asBrand }) => count > held * (asBrand > 0 || isBrand(word) ? 1 : DOUBT_RATIO));
  const fewest = Math.min(...candidates.map(({ slips }) => slips));
  return candidates
    .filter(({ slips }) => slips === fewest)
    .sort((left, right) => right.count - left.count || (left.word < right.word ? -1 : 1))
    .slice(0, MAX_CORRECTIONS)
    .map(({ word }) => word);
}
