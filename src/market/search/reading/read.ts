import type { Category } from "../../categories/registry.ts";
import { COLORS, wordsOf } from "../../text/words.ts";
import type { Vocabulary } from "../terms.ts";
import { type Bound, findBounds } from "./bounds.ts";
import { keepNames, readChoices } from "./choices.ts";
import { keepAlternatives, readPreferences, skipPreamble } from "./clauses.ts";
import { readGrammar } from "./grammar.ts";
import { type LimitSetting, readLimits } from "./limits.ts";
import { readNegations } from "./negations.ts";
import { isPlain, type Parameters, type Part, textOf, toParts } from "./parts.ts";
import { readPlaces } from "./places.ts";
import { findSubject } from "./subject.ts";

export type Audience = Vocabulary &
  Omit<LimitSetting, "candidates"> & {
    /** Other words of the same request, which help to tell its category. */
    readonly hint?: string;
  };

/** Some words of a request, and the parameters that they mean. */
export interface Condition {
  readonly text: string;
  readonly parameters: Parameters;
  /** The category whose attribute it is. */
  readonly category?: Category;
  readonly caveat?: string;
}

export interface Reading {
  /** What is left to match as text. */
  readonly words: string;
  readonly conditions: readonly Condition[];
  /** Words that no search can apply. */
  readonly skipped: readonly string[];
  readonly subject: Category | undefined;
  /** Nothing was lifted or dropped. */
  readonly isUnchanged: boolean;
}

function tidy(text: string): string {
  return text.normalize("NFC").replace(/[’‘`]/g, "'").replace(/[–—]/g, "-").replace(/\s+/g, " ").trim();
}

/** The number of `Luminor 1950 or newer` is the name's, and so is the `Max` of `Air Max 200`. */
function isInName({ start, isDoubtful }: Bound, text: string, { lexicon }: Vocabulary): boolean {
  const [before, first] = [
    wordsOf(text.slice(Math.max(start - 40, 0), start)).at(-1),
    wordsOf(text.slice(start, start + 40))[0],
  ];
  return (isDoubtful || /^\d/.test(first ?? "")) && lexicon.isName(before, first);
}

function withBounds(text: string, vocabulary: Vocabulary): Part[] {
  // Letter by letter, since `İ` grows in lower case and the places must agree.
  const small = text.replace(/\p{Lu}/gu, (capital) => capital.toLowerCase().slice(0, capital.length));
  const parts: Part[] = [];
  let from = 0;
  for (const bound of findBounds(small).filter((each) => !isInName(each, text, vocabulary))) {
    parts.push(...toParts(text.slice(from, bound.start)), {
      kind: "bound",
      bound,
      text: text.slice(bound.start, bound.end),
      key: "",
    });
    from = bound.end;
  }
  return [...parts, ...toParts(text.slice(from))];
}

/** No more of them follow one another than in `and in the`. */
const JOINER_REACH = [1, 2, 3];

/** A word such as `for` stays only between two words, or as the unit in `6 in`. */
function wordsLeft(parts: readonly Part[]): Part[] {
  const isBeside = (place: number, step: number): boolean =>
    JOINER_REACH.map((steps) => parts[place + step * steps]).find((part) => part?.kind !== "joiner")?.kind ===
    "word";
  return parts.filter((part, place) => {
    if (part.kind !== "joiner") return part.kind === "word";
    const [before, after] = [parts[place - 1], parts[place + 1]];
    if (before?.kind !== "word" || !/\d$/.test(before.text)) return isBeside(place, -1) && isBeside(place, 1);
    return part.key === "in" && part.text === "in"
      ? after?.kind !== "filter" && !COLORS.has(after?.key ?? "")
      : isPlain(after) || !after;
  });
}

function skippedIn(parts: readonly Part[]): string[] {
  const runs: Part[][] = [[]];
  for (const part of parts) {
    if (part.kind === "skipped") runs.at(-1)?.push(part);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0).map(textOf);
}

/** Takes out of a person's words what a search can filter by. `categories` are those that the caller gave. Pure. */
export function readWords(typed: string, audience: Audience, categories?: readonly string[]): Reading {
  const { lexicon } = audience;
  const text = tidy(typed);
  const plain = withBounds(text, audience);
  const general = skipPreamble(readGrammar(readPlaces(keepNames(plain, audience.categories.all)), lexicon));
  const { subject, candidates } = findSubject(
    [...toParts(audience.hint ?? ""), ...general],
    categories,
    audience,
  );
  const limited = readLimits(general, { ...audience, candidates });
  const parts = keepAlternatives(
    readPreferences(
      readNegations(subject ? readChoices(limited, subject, lexicon) : limited, { lexicon, subject }),
    ),
  );
  const isUnchanged = parts.every((part) => isPlain(part) || part.kind === "pause");
  const left = wordsLeft(parts);
  return {
    words: isUnchanged && left.length === parts.filter(isPlain).length ? text : textOf(left),
    conditions: parts.flatMap((part) => (part.kind === "filter" ? [part] : [])),
    skipped: skippedIn(parts),
    subject,
    isUnchanged,
  };
}
