import { findAddresses } from "./addresses.ts";
import { findNames } from "./names.ts";
import { digitsIn, isPersonalNumber } from "./numbers.ts";
import { GAP, type Span, Words } from "./words.ts";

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
  /(?<![\d+./-]|(?:\+|^|\b(?:on|at) )\d{1,3} )(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}(?![ ./-]?\d)/g;
const NUMBER =
  /(?:\(?\+ ?|\()?\d+(?:(?:\) ?[-.]? ?| ?\(| ?[-/] ?|\.| {1,2})\d+)*(?: ?(?:x|ext\.?) ?\d{1,5}\b)?/gi;

/**
 * What a text is. `product` is a title, a brand, a merchant or a category, where a name is taken for a maker's or a
 * model's unless the words around it say otherwise. `path` is one segment of a URL's path, whose words are joined by
 * hyphens and the like.
 */
export type Field = "request" | "product" | "path";

/** The text without names, street and e-mail addresses, and phone, card and account numbers. */
export function removePersonalDetails(text: string, field: Field = "request"): string {
  const { plain, offsets } = plainForm(text);
  const blank = (found: string): string => GAP.repeat(found.length);
  const withoutNumbers = plain
    .replace(EMAIL, blank)
    .replace(SPOKEN_EMAIL, blank)
    .replace(SHAPED_PHONE, blank)
    .replace(IBAN, (found) => (isIban(found) ? blank(found) : found))
    .replace(NUMBER, (found: string, at: number, whole: string) => {
      const end = at + found.length;
      const before = whole.slice(Math.max(0, at - LABEL_REACH), at);
      const after = whole.slice(end, end + LABEL_REACH);
      return isPersonalNumber(found, before, after, field === "product") ? blank(found) : found;
    });
  const marked = markNamesAndAddresses(withoutNumbers, field);
  if (marked === plain) return text;
  return closeGaps(
    marked.replace(/[^\uFFFF]+/g, (kept: string, at: number) =>
      text.slice(offsets[at], offsets[at + kept.length]),
    ),
  );
}

function markNamesAndAddresses(text: string, field: Field): string {
  const read = (marked: string): Words =>
    new Words(field === "path" ? marked.replace(/[-_+.]/g, " ") : marked);
  const words = read(text);
  // Addresses go first, since streets are named after people.
  const marked = mark(text, words, findAddresses(words, field === "product"));
  const rest = marked === text ? words : read(marked);
  return mark(marked, rest, findNames(rest, field === "product"));
}

function mark(text: string, words: Words, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  const units = text.split("");
  for (const [from, to] of spans) {
    // "My name is Jo and I need boots" goes on at "I".
    const opensClause = words.at(from - 1).kind === "mark" && words.at(to).key === "and";
    units.fill(GAP, words.at(from).start, words.at(opensClause ? to : to - 1).end);
  }
  return units.join("");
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
    if (/[.!?]$/.test(left)) right = right.replace(/^[,;.]\s*/, "");
    if (right.startsWith(":")) right = right.slice(1).trimStart();
    if (left === "") right = right.replace(/^[,;.!?\s]+/, "");
    kept.push(left, left === "" || right === "" || /^[,;.!?)]/.test(right) ? right : ` ${right}`);
  }
  return kept.join("");
}
