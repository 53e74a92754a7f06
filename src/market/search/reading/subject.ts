import { phrasebookOf } from "../../categories/phrases.ts";
import type { Category } from "../../categories/registry.ts";
import { EVERY_OFFER } from "../../indexing/tags.ts";
import { hasDigit, inflectionsOf, wordsOf } from "../../text/words.ts";
import type { Vocabulary } from "../terms.ts";
import type { Part } from "./parts.ts";

// `steel` is a case material in a search for watches, and only a word in a search for sinks.

/** Making a filter of a word hides every other category, so it takes near certainty. */
const CERTAINTY = 0.95;
/** How much a word's use elsewhere counts in a category that has never used it. */
const SMOOTHING = 0.01;

export interface Subject {
  /** The defined category that the request is about, if that is clear. */
  readonly subject: Category | undefined;
  /** Those that it may be about. */
  readonly candidates: readonly Category[];
}

/** Each category's chance, by naive Bayes over the words of its offers and of its definition. */
function chancesOf(
  words: readonly string[],
  { lexicon, categories }: Vocabulary,
): Map<Category | undefined, number> {
  const sizes = lexicon.countsOf(EVERY_OFFER);
  const choices = [...categories.all, undefined];
  const logs = choices.map((category) => Math.log((sizes.get(category?.key ?? "") ?? 0) + SMOOTHING));
  for (const word of words) {
    const tables = inflectionsOf(word).map((form) => lexicon.countsOf(form));
    const counts = choices.map((category) =>
      tables.reduce(
        (sum, table) => sum + (table.get(category?.key ?? "") ?? 0),
        Number(category && phrasebookOf(category).words.has(word)) || 0,
      ),
    );
    const anywhere = counts.reduce((sum, count) => sum + count) / (lexicon.count(EVERY_OFFER) + 1);
    if (anywhere === 0) continue;
    for (const [place, category] of choices.entries()) {
      const share = Number(counts[place]) / ((sizes.get(category?.key ?? "") ?? 0) + 1);
      logs[place] = Number(logs[place]) + Math.log(share + SMOOTHING * anywhere);
    }
  }
  const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const total = odds.reduce((sum, each) => sum + each);
  return new Map(choices.map((category, place) => [category, Number(odds[place]) / total]));
}

/** A category that the caller gave, or that a phrase ends with, or else the one that the words belong to. */
export function findSubject(
  parts: readonly Part[],
  given: readonly string[] | undefined,
  vocabulary: Vocabulary,
): Subject {
  const { lexicon, categories, looksAhead } = vocabulary;
  if (given) {
    const candidates = [...new Set(given.flatMap((name) => categories.named(name) ?? []))];
    const isOne = new Set(given.map((name) => categories.keyOf(name))).size === 1;
    return { subject: isOne ? candidates[0] : undefined, candidates };
  }
  const firstPhrase = parts.slice(parts.findIndex(({ kind }) => kind === "word"));
  const head = firstPhrase.find((_, place) => firstPhrase[place + 1]?.kind !== "word");
  const named = head && categories.spokenOf(head.key);
  if (named) return { subject: named, candidates: [named] };

  const words = parts
    .flatMap(({ kind, text }) => (kind === "word" ? wordsOf(text) : []))
    .filter((word) => !hasDigit(word));
  const chances = [...chancesOf(words, vocabulary)];
  const candidates = chances.flatMap(([category, chance]) =>
    category && chance > 1 - CERTAINTY ? [category] : [],
  );
  const [subject] = chances.find(([, chance]) => chance >= CERTAINTY) ?? [];
  // A want for a `gold ring` is not about watches just because no ring is listed yet.
  const isForeign = (word: string): boolean =>
    lexicon.countWord(word) === 0 && !(subject && phrasebookOf(subject).words.has(word));
  return { subject: looksAhead && words.some(isForeign) ? undefined : subject, candidates };
}
