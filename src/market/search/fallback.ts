import type { Clues } from "./clues.ts";
import { allOf, atLeast, within } from "./expression.ts";
import type { Notice } from "./schemas.ts";
import { type Chunk, inflectionsOf } from "./text.ts";
import { NAMES, type Tiers, termOf } from "./tiers.ts";
import { correctionsOf, isSpellable } from "./vocabulary.ts";

/** "All but one" grows with the square of the words. A longer query is a description, which matching reads better. */
export const MAX_FALLBACK_CHUNKS = 12;
const MAX_CORRECTIONS = 3;
/** Sellers make slips too. A word that offers hold is doubted only beside one this many times as common. */
const DOUBT_RATIO = 20;

export interface Reading {
  readonly tiers: Tiers;
  readonly notices: readonly Notice[];
}

function correctionsFor(chunks: readonly Chunk[], { isKnown, near }: Clues): Map<string, string[]> {
  const choicesIn = (suspects: readonly Chunk[]): [string, string[]][] =>
    suspects
      .flat()
      .filter(isSpellable)
      .map((word): [string, string[]] => {
        const held = Object.hasOwn(near, word) ? Number(near[word]) : 0;
        return [
          word,
          correctionsOf(word, near)
            .filter((other) => Number(near[other]) > held * DOUBT_RATIO)
            .slice(0, MAX_CORRECTIONS),
        ];
      })
      .filter(([, choices]) => choices.length > 0);
  const unknown = chunks.filter((_, index) => !isKnown[index]);
  return new Map(choicesIn(unknown.length > 0 ? unknown : chunks));
}

function listed(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(" or ");
}

/**
 * Other ways to read a query that matches nothing, of which the first that matches is used: with its spellings
 * corrected and without words that no offer holds; and then without any one more word. Half of it must remain.
 */
export function fallbacksFor(chunks: readonly Chunk[], clues: Clues): Reading[] {
  const corrections = correctionsFor(chunks, clues);
  const kept = chunks.filter(
    (chunk, index) => clues.isKnown[index] || chunk.some((word) => corrections.has(word)),
  );
  const isEnough = (count: number): boolean => count * 2 >= chunks.length;
  if (!isEnough(kept.length)) return [];

  const termsWith = (choices: number): string[] =>
    kept.map((chunk) =>
      termOf(chunk, (word) => [...inflectionsOf(word), ...(corrections.get(word)?.slice(0, choices) ?? [])]),
    );
  const terms = termsWith(MAX_CORRECTIONS);
  const notices = [
    ...[...corrections].map(([word, choices]) => ({
      code: "spelling_corrected",
      message: `"${word}" was read as ${listed(choices)}.`,
    })),
    ...chunks
      .filter((chunk) => !kept.includes(chunk))
      .map((chunk) => ({
        code: "word_dropped",
        message: `No offer holds "${chunk.join(" ")}", so it was left out.`,
      })),
  ];
  const corrected: Reading = {
    tiers: {
      ranked: [...new Set([termsWith(1), terms].map((each) => within(NAMES, allOf(each))))],
      every: allOf(terms),
    },
    notices,
  };
  const mostWords = (): Reading => {
    const every = atLeast(terms.length - 1, terms);
    const notice = { code: "most_words", message: "No offer holds every word, so these each lack one." };
    return { tiers: { ranked: [within(NAMES, every)], every }, notices: [...notices, notice] };
  };
  return [
    ...(notices.length > 0 ? [corrected] : []),
    ...(terms.length > 2 && isEnough(terms.length - 1) ? [mostWords()] : []),
  ];
}
