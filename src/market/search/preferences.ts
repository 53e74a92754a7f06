import type { Expression } from "../indexing/expression.ts";
import { type Compiled, compile, narrowed, type Setting, textConditions } from "./compile.ts";
import { understand } from "./reading/understand.ts";
import type { Criteria } from "./schemas.ts";

export const MAX_PREFERENCE_WORDS = 8;
/** The index orders by this many, with this many words among them, since its work grows with the square. */
const MAX_DECISIVE = 4;
const MAX_DECISIVE_WORDS = 8;

export interface Preference {
  readonly phrase: string;
  /** Undefined where it asks for nothing, or is too long. */
  readonly test: Expression | undefined;
  /** It bears on the order. */
  readonly isDecisive: boolean;
}

export function isTooLong(phrase: string): boolean {
  return phrase.trim().split(/\s+/).length > MAX_PREFERENCE_WORDS;
}

/** A preference is read as a search of its own, in the category and the currency of the one that it is part of. */
function compilePreference(
  q: string,
  { category, price_currency }: Criteria,
  setting: Setting,
): Compiled | undefined {
  const scope = category ?? (setting.subject && [setting.subject.slug]);
  const own = { ...setting, localCurrency: price_currency ?? setting.localCurrency, corrections: {} };
  const { criteria, applied, reading } = understand({ q, category: scope }, own);
  const compiled = compile({ ...criteria, sort: undefined, q: reading?.words }, own);
  return compiled.text || applied.length > 0 ? compiled : undefined;
}

export function preferencesOf(criteria: Criteria, setting: Setting): Preference[] {
  let [count, words] = [0, 0];
  return (criteria.prefer ?? []).map((phrase) => {
    const compiled = isTooLong(phrase) ? undefined : compilePreference(phrase, criteria, setting);
    if (!compiled) return { phrase, test: undefined, isDecisive: false };
    count += 1;
    words += compiled.text?.terms.length ?? 0;
    return {
      phrase,
      test: narrowed(compiled, [...textConditions(compiled), ...compiled.priced]),
      isDecisive: count <= MAX_DECISIVE && words <= MAX_DECISIVE_WORDS,
    };
  });
}

export function decisiveTests(preferences: readonly Preference[]): Expression[] {
  return preferences.flatMap(({ test, isDecisive }) => (test && isDecisive ? [test] : []));
}
