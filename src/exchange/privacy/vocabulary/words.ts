/** Accents, zero-width characters and apostrophes, none of which makes a different word. */
const IGNORED = /[\p{M}\p{Default_Ignorable_Code_Point}'’]/gu;
const WORD = /\p{L}+|\p{N}+/gu;
/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", æ: "ae", œ: "oe", ł: "l", ı: "i" };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** Stands for any number, so that "0 mg" in a vocabulary matches every dose. */
export const ANY_NUMBER = "0";

export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/[™®℠]/g, " ")
    .normalize("NFKD")
    .replace(IGNORED, "")
    .toLowerCase()
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return (plain.match(WORD) ?? []).map((word) => (/^\d/.test(word) ? ANY_NUMBER : word));
}

/** The host, path, query and fragment of a URL as text, without its ids. */
export function textOfUrl(url: string): string {
  // Twice, because a URL inside another's query is encoded twice.
  const pieces = percentDecoded(percentDecoded(url))
    .normalize("NFKC")
    .split(/[/?&=#.:,;\s]/);
  return pieces
    .filter((piece) => !isToken(piece))
    .flatMap((piece) => piece.split(/[-_]/))
    .filter((part) => !isId(part))
    .map((part) => part.replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, "$1 $2"))
    .join(" ");
}

/** Unlike `decodeURIComponent`, this lets a stray percent sign stand. */
function percentDecoded(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";
}

/** A long random string, in which a hyphen or an underscore is only another character. */
function isToken(piece: string): boolean {
  return (
    piece.length >= 16 &&
    (piece.match(/[a-z][A-Z](?![a-z]{2})|\d[A-Z][a-z]|[a-z]\d+[A-Z]/g)?.length ?? 0) >= 3
  );
}

/** Letters mixed with digits, except for a word with a number on one side, as in `omega3` or `500mg`. */
function isId(part: string): boolean {
  return /\d/.test(part) && !/^(?:\p{L}{5,}\d+|\d+(?:\p{L}{5,}|mg|mcg)?)$/u.test(part);
}
