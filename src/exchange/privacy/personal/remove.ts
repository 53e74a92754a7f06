import { digitsIn, isPersonalNumber } from "./numbers.ts";

/** Marks a removal until the gap is tidied. A noncharacter, so no real text holds one. */
const GAP = "\uFFFF";
const GAPS = /\uFFFF(?:[\s,;]*\uFFFF)*/u;

/** Norway's, the shortest, has 13. */
const MIN_IBAN_DIGITS = 13;
/** How far before and after a number a word still says what the number is. */
const LABEL_REACH = 40;

// Each look-behind lets a match start only where a run starts, which keeps the search linear.
const EMAIL =
  /(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]+(?:@|%40| @ | ?[[(]at[\])] ?)(?:[\p{L}\p{N}-]{1,63}(?:\.| ?[[(]dot[\])] ?| dot )){1,8}\p{L}{2,63}/giu;
const SPOKEN_EMAIL =
  /(?<![\w.+-])[\w.+-]+(?: at |@)(?:(?:gmail|hotmail|icloud|protonmail)(?:\.| dot )?(?:com)?|[a-z\d-]{1,63} dot (?:com|net|org|edu))\b/gi;
const IBAN =
  /\b[a-z]{2}\d{2}(?:[a-z\d]{11,30}|(?:[ -][a-z\d]{4}){1,2}(?:[ -](?=[a-z]{0,3}\d)[a-z\d]{1,4}){1,6})\b/gi;
/** North America's shape is plain enough to be found beside a size or a price, which then stays. */
const SHAPED_PHONE =
  /(?<![\d+./-]|\+\d{1,3} )(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}(?![ ./-]?\d)/g;
const NUMBER =
  /(?:\(?\+ ?|\()?\d+(?:(?:\) ?[-.]? ?| ?\(| ?[-/] ?|\.| {1,2})\d+)*(?: ?(?:x|ext\.?) ?\d{1,5}\b)?/gi;

/** The text without e-mail addresses, phone numbers, and card and account numbers. */
export function removePersonalDetails(text: string): string {
  const { plain, offsets } = plainForm(text);
  const blank = (found: string): string => GAP.repeat(found.length);
  const marked = plain
    .replace(EMAIL, blank)
    .replace(SPOKEN_EMAIL, blank)
    .replace(SHAPED_PHONE, blank)
    .replace(IBAN, (found) => (isIban(found) ? blank(found) : found))
    .replace(NUMBER, (found: string, at: number, whole: string) => {
      const end = at + found.length;
      const before = whole.slice(Math.max(0, at - LABEL_REACH), at);
      return isPersonalNumber(found, before, whole.slice(end, end + LABEL_REACH)) ? blank(found) : found;
    });
  if (marked === plain) return text;
  return closeGaps(
    marked.replace(/[^\uFFFF]+/g, (kept: string, at: number) =>
      text.slice(offsets[at], offsets[at + kept.length]),
    ),
  );
}

/** The text with ordinary digits, spaces and hyphens and nothing invisible, and where each character came from. */
function plainForm(text: string): { plain: string; offsets: number[] } {
  let plain = "";
  let offset = 0;
  const offsets: number[] = [];
  for (const character of text) {
    const form = character <= "~" ? character : plainCharacter(character);
    plain += form;
    for (let unit = 0; unit < form.length; unit++) offsets.push(offset);
    offset += character.length;
  }
  return { plain, offsets };
}

function plainCharacter(character: string): string {
  if (/[\p{Default_Ignorable_Code_Point}\p{M}\uFFFF]/u.test(character)) return "";
  if (/[\p{Pd}−]/u.test(character)) return "-";
  const form = character.normalize("NFKC");
  // Digits of other scripts count as digits; their value matters little here.
  return form.length === 1 ? form.replace(/(?!\d)\p{Nd}/u, "1") : character;
}

/** By shape and not by check digits, because a mistyped account number is still somebody's. */
function isIban(found: string): boolean {
  return digitsIn(found) >= MIN_IBAN_DIGITS;
}

/** Joins what is left, without the brackets, commas and spaces that only set off what was removed. */
function closeGaps(marked: string): string {
  const kept: string[] = [];
  for (const piece of marked.split(GAPS)) {
    let left = kept.pop()?.trimEnd() ?? "";
    let right = piece.trimStart();
    if (/^(?:\(\)|<>|\[\]|"")$/.test(left.slice(-1) + right.slice(0, 1))) {
      left = left.slice(0, -1).trimEnd();
      right = right.slice(1).trimStart();
    }
    const startsWithStop = /^[,;.!?)]/.test(right);
    if (startsWithStop || right === "") left = left.replace(/[,;:]$/, "");
    if (left === "") right = right.replace(/^[,;.!?\s]+/, "");
    kept.push(left, left === "" || right === "" || startsWithStop ? right : ` ${right}`);
  }
  return kept.join("");
}
