import { withUmlautsSpelledOut } from "../text/fold.ts";
import { measureIn } from "../text/measures.ts";
import {
  chunksOf,
  compoundOf,
  hasDigit,
  isCjk,
  JOINING_WORDS,
  NEGATIONS,
  tokensOf,
  typedChunksOf,
  unpadded,
  wordsOf,
} from "../text/words.ts";
import { isCode } from "./references.ts";

// A column of the index is its words in order, then this, then the other ways in which people write them.
const SPELLINGS_FOLLOW = " | ";

/** Keeps a phrase from matching across a space between two runs of CJK. */
const GAP = "_";

/** Two short words too often make a third by chance, as `to ken` does. */
const MIN_COMPOUND_CHARACTERS = 6;

export interface Column {
  readonly words: readonly string[];
  /** The words, their parts that are words too, and those that hyphens join. */
  readonly vocabulary: readonly string[];
  readonly text: string;
}

/** A watch with `No Date` must not be found by `date`, nor lost by excluding it, so the two words become one. */
function withDenialsJoined(words: readonly string[]): string[] {
  const isDenied = (place: number): boolean =>
    NEGATIONS.has(words[place - 1] ?? "") && /^[a-z]{2,}$/.test(words[place] ?? "");
  return words.flatMap((word, place) =>
    isDenied(place + 1) ? [] : [isDenied(place) ? denialOf(word) : word],
  );
}

export function denialOf(word: string): string {
  return `no${word}`;
}

/** `16gb` holds `16`, and `116710blnr` holds `blnr`. */
function partsOf(word: string): string[] {
  if (!hasDigit(word) || word.endsWith("plus")) return [];
  const measure = measureIn(word);
  if (measure) return measure.unit ? [measure.number, measure.unit] : [];
  const runs = word.match(/[\d·]+|[^\d·]+/g) ?? [];
  return runs.length <= 3 ? runs.filter((run) => run.length >= 3) : [];
}

function compoundsIn(words: readonly string[]): string[] {
  return words.slice(1).flatMap((second, place) => {
    const first = String(words[place]);
    const compound =
      hasDigit(first) || JOINING_WORDS.has(first) || JOINING_WORDS.has(second)
        ? undefined
        : compoundOf([first, second]);
    return compound && (hasDigit(second) || compound.length >= MIN_COMPOUND_CHARACTERS) ? [compound] : [];
  });
}

/** References with their punctuation gone, which `compoundOf` leaves out where two numbers meet. */
function codesIn(text: string): string[] {
  if (!/\d[^\p{L}\p{N}\s]\d/u.test(text)) return [];
  return typedChunksOf(text)
    .map((chunk) => unpadded(chunk.join("")))
    .filter(isCode);
}

/** With `joinsWords`, `Moon Stone` is found by `moonstone`. That doubles a column, so it is for the short ones. */
export function columnOf(texts: readonly (string | null)[], { joinsWords = false } = {}): Column {
  const read = texts.flatMap((text) => (text ? [{ text, chunks: chunksOf(text) }] : []));
  const phrases = read.map(({ chunks }) => withDenialsJoined(chunks.flat()));
  const words = phrases.flat();
  const parts = words.flatMap(partsOf);
  const hyphenated = read.flatMap(({ chunks }) => chunks.flatMap((chunk) => compoundOf(chunk) ?? []));
  const spellings = new Set([
    ...parts,
    ...hyphenated,
    ...read.flatMap(({ text }) => withDenialsJoined(wordsOf(withUmlautsSpelledOut(text)))),
    ...read.flatMap(({ text }) => codesIn(text)),
    ...(joinsWords ? phrases.flatMap(compoundsIn) : []),
  ]);
  const others = [...spellings].filter((spelling) => !isCjk(spelling) && !words.includes(spelling));
  const inOrder = words.map((word) => (isCjk(word) ? `${tokensOf(word)} ${GAP}` : word)).join(" ");
  return {
    words,
    vocabulary: [...words, ...parts, ...hyphenated.filter((word) => !hasDigit(word))],
    text: others.length > 0 ? inOrder + SPELLINGS_FOLLOW + others.join(" ") : inOrder,
  };
}

/** The words of a column's text, in order. */
export function wordsInOrder(text: string): string[] {
  return text === "" ? [] : String(text.split(SPELLINGS_FOLLOW, 1)[0]).split(" ");
}
