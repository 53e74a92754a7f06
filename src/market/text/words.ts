import pluralize from "pluralize";
import QuickLRU from "quick-lru";
import { list } from "../../core/text/list.ts";
import { fold } from "./fold.ts";
import { POINT, withCanonicalMeasures } from "./measures.ts";

// Offers and queries pass through the same functions, so the index's own tokenizer only has to split on spaces.

const CJK = String.raw`[[\p{L}\p{N}]&&[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]]`;
const STARTS_WITH_CJK = new RegExp(`^${CJK}`, "v");
const WORD = new RegExp(String.raw`${CJK}+|[[\p{L}\p{N}\p{M}${POINT}]--${CJK}]+`, "gv");

/** `R31+` is another thing than `R31`, and `C++` than `C`. In `box+papers` the sign only joins. */
const PLUS = /(?<=\d|\b[a-z]\+?)\+(?![\p{L}\p{N}])/gu;

/** Those that are not also letters or words. */
const ROMAN_NUMERALS = new Map(
  Object.entries({ ii: "2", iii: "3", iv: "4", vii: "7", viii: "8", xii: "12" }),
);

/** Words that only hold a phrase together. No offer needs them to match. */
export const JOINING_WORDS: ReadonlySet<string> = new Set(
  list(
    "a an the and or of for with in on to by at from s x und mit fur et avec pour con von vom de du da di del della en por para",
  ),
);

export const COLORS: ReadonlySet<string> = new Set(
  list(
    "black white grey gray silver gold red pink orange yellow green blue navy purple brown beige ivory clear",
  ),
);

/** Words that deny the next one. */
export const NEGATIONS: ReadonlySet<string> = new Set(list("no without ohne kein keine sans senza sin"));

/** What stands between two spaces, as its words: `USB-C` is `["usb", "c"]`. A run of CJK is one word. */
export type Chunk = readonly string[];

function split(folded: string): Chunk[] {
  return folded
    .split(/\s+/)
    .map((piece) => piece.match(WORD) ?? [])
    .filter((words) => words.length > 0);
}

/** Without the zeros that pad a serial number: `pam00111` is `pam111`. */
export function unpadded(word: string): string {
  return word.replace(/^([a-z]+)0+(?=\d)/, "$1");
}

/** Each word in the one spelling that its equals share. */
export function chunksOf(text: string): Chunk[] {
  if (text === "") return [];
  const folded = fold(text.replace(/[¼-¾⅛-⅞]/g, " $&")).replace(/\s+/g, " ");
  return split(withCanonicalMeasures(folded).replace(PLUS, "plus")).map((chunk) =>
    chunk.map((word) => ROMAN_NUMERALS.get(word) ?? unpadded(word)),
  );
}

export function wordsOf(text: string): string[] {
  return chunksOf(text).flat();
}

/** Each word as it was typed, for references, in which `01.50` is no decimal. */
export function typedChunksOf(text: string): Chunk[] {
  return split(fold(text).replaceAll(POINT, " ").replace(PLUS, "plus"));
}

export function isCjk(word: string): boolean {
  return STARTS_WITH_CJK.test(word);
}

/** CJK is written without spaces, so each character is a token and a word is a phrase of them. */
export function tokensOf(word: string): string {
  return isCjk(word) ? [...word].join(" ") : word;
}

export function hasDigit(text: string): boolean {
  return /\d/.test(text);
}

/** Words as one, where people also write them so: `fire place`, `usb c`, `pam 111`. Numbers never run together. */
export function compoundOf(words: readonly string[]): string | undefined {
  const isJoinable = words.length > 1 && !words.some(isCjk) && !/\d [\d]/.test(words.join(" "));
  return isJoinable ? unpadded(words.join("")) : undefined;
}

const ENGLISH = /^[a-z]{3,30}$/;

/** The library tries dozens of patterns on each word. */
const inflected = new QuickLRU<string, [singular: string, plural: string]>({ maxSize: 5000 });

function inflect(word: string): [singular: string, plural: string] {
  const known = inflected.get(word);
  if (known) return known;
  const forms: [string, string] = [pluralize.singular(word), pluralize.plural(word)];
  inflected.set(word, forms);
  return forms;
}

/** An English word as written, then in the singular and the plural. */
export function inflectionsOf(word: string): readonly string[] {
  if (!ENGLISH.test(word)) return [word];
  return [...new Set([word, ...inflect(word)])];
}

export function singularOf(word: string): string {
  return ENGLISH.test(word) ? inflect(word)[0] : word;
}
