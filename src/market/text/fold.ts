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

const NOT_ASCII = /[^ -~\s]|[\u00a0-\uffff]/;
const NOT_IN_A_WORD = /[^\p{L}\p{N}\p{M}]+/gu;

/** Longer than any real name, and short enough for a URL or a cursor. */
const MAX_KEY_CHARACTERS = 200;

/** Without case, accents or compatibility forms. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(NOT_TEXT, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENT, "")
    .replace(UNUSUAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** A value as a filter compares it: `A. Lange & Söhne` is `alangesohne`. */
export function keyOf(text: string): string {
  const key = fold(text).replace(NOT_IN_A_WORD, "");
  return key.length > MAX_KEY_CHARACTERS ? [...key].slice(0, MAX_KEY_CHARACTERS).join("") : key;
}

/** As German is written where umlauts cannot be: `Müsli` is `Muesli`. Empty for text that has none. */
export function withUmlautsSpelledOut(text: string): string {
  const composed = text.normalize("NFC");
  const spelledOut = composed.replace(/[äöü]/gi, "$&e");
  return spelledOut === composed ? "" : spelledOut;
}
