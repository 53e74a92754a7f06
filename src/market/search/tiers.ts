import { CATEGORIES, type CategoryDefinition } from "../categories/definitions.ts";
import { allOf, anyOf, chunkExpression, quoted, startingWith, within, without } from "./expression.ts";
import type { Notice } from "./schemas.ts";
import { tag } from "./tags.ts";
import { type Chunk, chunksOf, couldBeReference, hasDigit, inflectionsOf, keyOf } from "./text.ts";

/** Anything shorter is more likely a year or a size, and would begin thousands of references. */
const MIN_PREFIX_CHARACTERS = 5;

export const NAMES = "brand model attributes";

const SHORT_FORMS = new Map(
  Object.entries<CategoryDefinition>(CATEGORIES).flatMap(([category, { shortForms }]) =>
    Object.entries(shortForms).map(([short, long]) => [short, { long, category }] as const),
  ),
);

export interface Tiers {
  /** Best first, and at most four. An offer belongs to the first that it matches, or else comes last. */
  readonly ranked: readonly string[];
  readonly every: string;
}

/** A way in which a query was read more widely than it was written. It is reported if `probe` matches any offer. */
export interface Widening {
  readonly probe: string;
  readonly notice: Notice;
}

function prefixOf(chunks: readonly Chunk[]): string | undefined {
  const code = keyOf(chunks.flat().join(""));
  const isReference =
    hasDigit(code) && code.length >= MIN_PREFIX_CHARACTERS && chunks.flat().every(couldBeReference);
  return isReference ? code : undefined;
}

function referencesBeginning(code: string): string {
  return within("codes", startingWith(code));
}

function inLongForm({ long, category }: { long: string; category: string }): string {
  return allOf([
    ...chunksOf(long).map((chunk) => chunkExpression(chunk)),
    quoted(tag("category", keyOf(category))),
  ]);
}

/** One chunk of a query: as written, singular or plural, spelled out, or as the start of a reference. */
export function termOf(chunk: Chunk, formsOf: (word: string) => readonly string[] = inflectionsOf): string {
  const short = SHORT_FORMS.get(chunk.join(""));
  const prefix = prefixOf([chunk]);
  return anyOf([
    chunkExpression(chunk, formsOf),
    ...(short ? [inLongForm(short)] : []),
    ...(prefix ? [referencesBeginning(prefix)] : []),
  ]);
}

export function tiersOf(chunks: readonly Chunk[]): Tiers {
  const words = allOf(chunks.map((chunk) => termOf(chunk)));
  const code = keyOf(chunks.flat().join(""));
  if (!hasDigit(code)) return { ranked: [within(NAMES, words)], every: words };
  const inCodes = [within("codes", quoted(code)), ...(prefixOf(chunks) ? [referencesBeginning(code)] : [])];
  return {
    ranked: [quoted(tag("reference", code)), ...inCodes, within(NAMES, words)],
    // A lone chunk's term already has its prefix, and a prefix takes in the code itself.
    every: chunks.length === 1 && inCodes.length > 1 ? words : anyOf([words, ...inCodes.slice(-1)]),
  };
}

export function wideningsOf(chunks: readonly Chunk[]): Widening[] {
  const also = (code: string, probe: string, message: string): Widening => ({
    probe,
    notice: { code, message },
  });
  const whole = prefixOf(chunks);
  const prefixes = whole ? [whole] : chunks.flatMap((chunk) => prefixOf([chunk]) ?? []);
  return [
    ...prefixes.map((code) =>
      also(
        "reference_prefix",
        without(referencesBeginning(code), [quoted(code)]),
        `References that begin with "${code}" were matched too.`,
      ),
    ),
    ...chunks.flatMap((chunk) => {
      const short = SHORT_FORMS.get(chunk.join(""));
      return short
        ? [also("short_form", inLongForm(short), `"${chunk.join("")}" was also read as "${short.long}".`)]
        : [];
    }),
    ...[...new Set(chunks.flat())].flatMap((word) =>
      inflectionsOf(word)
        .slice(1)
        .map((form) => also("singular_or_plural", quoted(form), `"${word}" was also read as "${form}".`)),
    ),
  ];
}
