import type { Category } from "../../categories/registry.ts";
import { keyOf } from "../../text/fold.ts";
import { JOINING_WORDS, wordsOf } from "../../text/words.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Bound } from "./bounds.ts";

// A request is read as a list of parts. Each step of the reader replaces some plain words with what they mean.

export type Parameters = Readonly<Record<string, unknown>>;

export type Meaning =
  | { readonly kind: "word" | "joiner" | "pause" }
  /** `request` is filler that says the wanted thing follows, such as `looking for`. */
  | { readonly kind: "filler" | "request" }
  /** These bear on what follows. A `waiver` says that it does not matter, and a `doubt` denies only a filter. */
  | { readonly kind: "not" | "doubt" | "waiver" | "ideally" }
  /** And these on what went before, which is a preference, does not matter or is unwanted. */
  | { readonly kind: "afterthought" | "waived" | "refused" }
  /** Understood as something that no search can do. */
  | { readonly kind: "skipped" }
  | { readonly kind: "bound"; readonly bound: Bound }
  | {
      readonly kind: "filter";
      readonly parameters: Parameters;
      /** The category whose attribute it filters. */
      readonly category?: Category;
      /** What `not` makes of it, if anything. */
      readonly opposite?: Parameters;
      /** Another reading that the buyer should be told of. */
      readonly caveat?: string;
    };

export type Part = Meaning & { readonly text: string; readonly key: string };

const MAX_PHRASE_PARTS = 6;

/** A full stop after a short word is an abbreviation's. Signs inside a number or a reference belong to it. */
const PIECE =
  /[,;!?()]|(?<=\p{L}{4}|\d|^)\.(?=\s|$)|[&/+](?=\p{L}|\s|$)(?<!\d.)|(?:\p{L}{1,3}\.(?=\s)|[^\s,;!?()&/+.]|(?<=\d)[,/+]|[/+&](?=\d)|\.(?=\S))+/gu;

const SIGNS = new Map(
  Object.entries({ "&": "and", "+": "and", "/": "and", oder: "or", ou: "or", nor: "or", noch: "or" }),
);

export function toParts(text: string): Part[] {
  return (text.match(PIECE) ?? []).flatMap((piece): Part | Part[] => {
    if (/^-\p{L}{2}/u.test(piece))
      return [{ kind: "not", text: "not", key: "not" }, ...toParts(piece.slice(1))];
    const key = SIGNS.get(piece.toLowerCase()) ?? keyOf(piece);
    if (key === "") return { kind: "pause", text: piece, key };
    return { kind: JOINING_WORDS.has(key) ? "joiner" : "word", text: key === "or" ? "or" : piece, key };
  });
}

export function isPlain(part: Part | undefined): boolean {
  return part?.kind === "word" || part?.kind === "joiner";
}

export function textOf(parts: readonly Part[]): string {
  return parts.map(({ text }) => text).join(" ");
}

export function merged(parts: readonly Part[], meaning: Meaning): Part {
  return { ...meaning, text: textOf(parts), key: parts.map(({ key }) => key).join("") };
}

/** Whether the two go together in the name of a listed brand or model, as `under` and `armour` do. */
export function isName(first: Part | undefined, second: Part | undefined, lexicon: Lexicon): boolean {
  if (!first || !second || !isPlain(first) || !isPlain(second)) return false;
  return lexicon.isName(wordsOf(first.text).at(-1), wordsOf(second.text)[0]);
}

/** Whether the parts from `start` up to `end` run on into a name on either side. */
export function isInName(parts: readonly Part[], start: number, end: number, lexicon: Lexicon): boolean {
  return isName(parts[start - 1], parts[start], lexicon) || isName(parts[end - 1], parts[end], lexicon);
}

/** The longest run of plain parts from `start` whose keys, run together, are in the table. */
export function phraseAt<Value>(
  parts: readonly Part[],
  start: number,
  table: ReadonlyMap<string, Value>,
): { end: number; value: Value } | undefined {
  let longest: { end: number; value: Value } | undefined;
  let phrase = "";
  for (let end = start + 1; end <= start + MAX_PHRASE_PARTS && isPlain(parts[end - 1]); end += 1) {
    phrase += parts[end - 1]?.key;
    const value = table.get(phrase);
    if (value !== undefined) longest = { end, value };
  }
  return longest;
}

/** Replaces each run for which `read` has a meaning. */
export function replaceRuns(
  parts: readonly Part[],
  read: (start: number) => { end: number; value: Meaning } | undefined,
): Part[] {
  const replaced: Part[] = [];
  for (let start = 0; start < parts.length; ) {
    const run = read(start);
    const end = run?.end ?? start + 1;
    replaced.push(...(run ? [merged(parts.slice(start, end), run.value)] : parts.slice(start, end)));
    start = end;
  }
  return replaced;
}
