import { TERMS } from "../../extraction/lexicon.ts";
import { isEnglishWord } from "../../products/english.ts";
import { NAMES } from "../../products/kinds.ts";
import { stemOf } from "../../products/stems.ts";
import { GIVEN_NAMES } from "./given-names.ts";
import { FUNCTION_WORDS, PRODUCT_NAMES } from "./vocabulary.ts";

/** A word, a number or a punctuation mark. */
export interface Word {
  readonly text: string;
  /** In lower case, without accents, apostrophes or a possessive ending. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  /** A `number` is anything with a digit in it. */
  readonly kind: "word" | "number" | "mark";
  /** False throughout a text in capitals, where it would tell nothing. */
  readonly isCapitalized: boolean;
  readonly isPossessive: boolean;
}

/** The index of a first word, and the index after the last. */
export type Span = readonly [from: number, to: number];

/** Marks a removal until the gap is tidied. A noncharacter, so no real text holds one. */
export const GAP = "\uFFFF";

const TOKEN = /[\p{L}\p{N}]+(?:(?:['’-]|(?<=\d)[./](?=\d))[\p{L}\p{N}]+)*|\uFFFF+|\S|\n/gu;
/** How many words a cue can span. */
const CUE_REACH = 7;
const NOTHING: Word = {
  text: "",
  key: "",
  start: 0,
  end: 0,
  kind: "mark",
  isCapitalized: false,
  isPossessive: false,
};

function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z\d]*$/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/['’\p{M}]/gu, "")
    .replaceAll("ø", "o")
    .replaceAll("ł", "l");
}

const GIVEN = new Set(GIVEN_NAMES.map(fold));
const PRODUCTS = new Set(NAMES.flatMap(({ stems }) => (stems.length === 1 ? stems : [])));

/** A text's words. Beyond either end lies an empty mark, so rules need not check their bounds. */
export class Words {
  readonly all: readonly Word[];

  constructor(text: string) {
    const hasLowerCase = /\p{Ll}/u.test(text);
    this.all = [...text.matchAll(TOKEN)].map(({ 0: token, index }) => {
      const isPossessive = /.['’]s$/i.test(token) && !FUNCTION_WORDS.has(fold(token.slice(0, -2)));
      return {
        text: token,
        key: token.startsWith(GAP) ? GAP : fold(isPossessive ? token.slice(0, -2) : token),
        start: index,
        end: index + token.length,
        kind: /\p{N}/u.test(token) ? "number" : /^\p{L}/u.test(token) ? "word" : "mark",
        isCapitalized: hasLowerCase && /^(?:\p{Ll}{1,2}['’-])?\p{Lu}/u.test(token),
        isPossessive,
      };
    });
  }

  at(index: number): Word {
    return this.all[index] ?? NOTHING;
  }

  keys(from: number, to: number): string {
    let keys = "";
    for (let index = Math.max(0, from); index < Math.min(to, this.all.length); index++) {
      keys += keys === "" ? this.at(index).key : ` ${this.at(index).key}`;
    }
    return keys;
  }

  /** The words that lead up to `index`, each after a space, for a cue to be matched against. */
  before(index: number): string {
    return `${index <= CUE_REACH ? " ^" : ""}${index > 0 ? " " : ""}${this.keys(index - CUE_REACH, index)}`;
  }

  after(index: number): string {
    return `${this.keys(index, index + CUE_REACH)} `;
  }

  /** Where a cue that ends at `index` starts, if there is one. */
  cueStart(cue: RegExp, index: number, before = this.before(index)): number | undefined {
    const found = cue.exec(before)?.[0];
    return found === undefined ? undefined : index - (found.match(/ (?!\^)/g)?.length ?? 0);
  }

  /** How many words from `index` on are a known brand, store or famous name. */
  brandLength(index: number): number {
    for (let length = 4; length > 0; length--) {
      const keys = this.keys(index, index + length);
      const key = keys.replaceAll(" .", "");
      if (index + length > this.all.length) continue;
      if (PRODUCT_NAMES.has(key) || isBrand(key)) return length;
      if (this.at(index + length - 1).isPossessive && isBrand(`${key}s`)) return length;
    }
    return 0;
  }
}

/** A pattern for the words before a detail. Its alternatives are keys with single spaces between them. */
export function cue(...alternatives: string[]): RegExp {
  return new RegExp(` (?:${alternatives.join("|")})$`);
}

function isBrand(key: string): boolean {
  const term = TERMS.get(key.replaceAll("-", " "));
  return term?.kind === "brand" || term?.kind === "merchant" || term?.maker !== undefined;
}

export const isFunctionWord = ({ key }: Word): boolean => FUNCTION_WORDS.has(key);

/** Punctuation, the end of the text or a function word: whatever came before it is complete. */
export const isBoundary = (word: Word): boolean => word.kind === "mark" || isFunctionWord(word);

export const isEnglish = ({ key }: Word): boolean =>
  key.includes("-") ? key.split("-").every(isEnglishWord) : isEnglishWord(key);

export const isGivenName = ({ key }: Word): boolean => key.split("-").every((part) => GIVEN.has(part));

export const isProduct = ({ key }: Word): boolean => PRODUCTS.has(stemOf(key));

/** A color, a material, a size, a use or the like. */
export function isQuality({ key }: Word): boolean {
  const kind = TERMS.get(key.replaceAll("-", " "))?.kind ?? "";
  return ["feature", "size", "width", "use_case", "department", "deal"].includes(kind);
}
