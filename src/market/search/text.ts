import pluralize from "pluralize";

// Offers and queries pass through the same functions, so the index's own tokenizer only has to split on spaces.

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
  ς: "σ",
};
const UNUSUAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** Marks in other scripts, such as the voicing of kana, make a different letter and are kept. */
const ACCENT = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}])\p{M}+/gu;

/** NFKC would spell the signs out onto the word before them. The invisible characters are inside words. */
const NOT_TEXT = /[™℠ʼ\p{Default_Ignorable_Code_Point}]/gu;

const CJK = String.raw`[[\p{L}\p{N}]&&[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]]`;
const STARTS_WITH_CJK = new RegExp(`^${CJK}`, "v");
const WORD = new RegExp(String.raw`${CJK}+|[[\p{L}\p{N}\p{M}]--${CJK}]+`, "gv");

/** Longer than any real name, and short enough for a URL or a cursor. */
const MAX_KEY_CHARACTERS = 200;

/** Without case, accents or compatibility forms. */
export function fold(text: string): string {
  return text
    .replace(NOT_TEXT, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENT, "")
    .replace(UNUSUAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** What stands between two spaces, as its words: `USB-C` is `["usb", "c"]`. A run of CJK is one word. */
export type Chunk = readonly string[];

export function chunksOf(text: string): Chunk[] {
  return fold(text)
    .split(/\s+/)
    .map((piece) => piece.match(WORD) ?? [])
    .filter((words) => words.length > 0);
}

/** A value as a filter compares it: `A. Lange & Söhne` is `alangesohne`. */
export function keyOf(text: string): string {
  return [...(fold(text).match(WORD) ?? []).join("")].slice(0, MAX_KEY_CHARACTERS).join("");
}

export function isCjk(word: string): boolean {
  return STARTS_WITH_CJK.test(word);
}

/** CJK is written without spaces, so each character is a token and a word is a phrase of them. */
export function tokensOf(word: string): string {
  return isCjk(word) ? [...word].join(" ") : word;
}

/** The chunk without its punctuation, where that makes a new word: `usbc`, `dont`. */
export function joinedForm(chunk: Chunk): string | undefined {
  return chunk.length > 1 && !chunk.some(isCjk) ? chunk.join("") : undefined;
}

export function hasDigit(text: string): boolean {
  return /\d/.test(text);
}

/** An English word in the singular and the plural. */
export function inflectionsOf(word: string): string[] {
  return /^[a-z]{3,30}$/.test(word)
    ? [...new Set([word, pluralize.singular(word), pluralize.plural(word)])]
    : [word];
}

/** Letters that belong to a reference come in short groups: `PAM 111`, `5711 1A`. */
const MAX_LETTER_GROUP = 3;

export function couldBeReference(word: string): boolean {
  return hasDigit(word) || (word.length <= MAX_LETTER_GROUP && !isCjk(word));
}
