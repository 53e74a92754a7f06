import type { Fact, Task } from "../../exchange/intents/task.ts";
import { holds } from "../../market/search/expression.ts";
import type { Plan } from "../../market/search/plan.ts";
import type { Hit } from "../../market/search/results.ts";
import { wordsAsked } from "../../market/search/words.ts";
import { JOINING_WORDS } from "../../market/text/words.ts";
import { factsThatAre } from "./task.ts";

type Found = Hit & { readonly missing?: readonly string[] };

/** A requirement that became a filter is met by every result. One that stayed words may not be, as one of two brands. */
function testOf(
  { value, strength }: Fact,
  { compiled, criteria, preferences }: Plan,
): (offer: Found) => boolean {
  if (strength === "preferred") {
    const test = preferences[criteria.prefer?.indexOf(value) ?? -1];
    return ({ document }) => test !== undefined && holds(document, test);
  }
  const { terms = [], clauses = [] } = compiled.text ?? {};
  const keys = wordsAsked(value).map(({ key }) => key);
  const own = terms.filter(({ key }) => keys.includes(key) && !JOINING_WORDS.has(key));
  const optional = own.filter((term) => !clauses.includes(term));
  return ({ document, missing = [] }) =>
    !own.some(({ text }) => missing.includes(text)) &&
    optional.every(({ expression }) => holds(document, expression));
}

/** Adds to an offer which of the task's facts it meets. */
export function judgeBy(
  task: Task,
  plan: Plan,
): <Offer extends Found>(offer: Offer) => Offer & { matched: Fact[]; unmet: Fact[] } {
  const wanted = [...factsThatAre("required", task), ...factsThatAre("preferred", task)];
  const tests = wanted.map((fact) => testOf(fact, plan));
  return (offer) => {
    const matched = wanted.filter((_, place) => tests[place]?.(offer));
    const unmet = wanted.filter(
      (fact) => !matched.includes(fact) && (offer.missing || fact.strength === "preferred"),
    );
    return { ...offer, matched, unmet };
  };
}
