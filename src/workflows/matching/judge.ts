import type { Fact, Task } from "../../exchange/intents/task.ts";
import { holds } from "../../market/indexing/expression.ts";
import type { Plan } from "../../market/search/plan.ts";
import type { Hit } from "../../market/search/results.ts";
import { wordsAsked } from "../../market/search/words.ts";
import { JOINING_WORDS, wordsOf } from "../../market/text/words.ts";
import { factsThatAre, isWordless } from "./task.ts";

type Found = Hit & { readonly missing?: readonly string[] };

/** A requirement that became a filter is met by every result. One that stayed words may not be, as one of two brands. */
function testOf({ value, strength }: Fact, { compiled, preferences }: Plan): (offer: Found) => boolean {
  if (strength === "preferred") {
    const test = preferences.find(({ phrase }) => phrase === value)?.test;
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

/** Requirements that the search could not apply, in whole or in part. */
function unappliedOf(task: Task, { compiled: { text }, reading, applied, notices }: Plan): Fact[] {
  const isCut = text?.isShortened || notices.some(({ code }) => code === "query_shortened");
  const read = [...(text?.terms ?? []), ...applied].map((each) => each.text).join(" ");
  const wordsRead = new Set(isCut ? wordsOf(read) : []);
  return factsThatAre("required", task).filter(
    ({ value }) =>
      isWordless(value) ||
      reading?.skipped.some((words) => value.includes(words)) ||
      (isCut && wordsOf(value).some((word) => !wordsRead.has(word) && !JOINING_WORDS.has(word))),
  );
}

/** Adds to an offer which of the task's facts it meets. */
export function judgeBy(
  task: Task,
  plan: Plan,
): <Offer extends Found>(offer: Offer) => Offer & { matched: Fact[]; unmet: Fact[] } {
  const wanted = [...factsThatAre("required", task), ...factsThatAre("preferred", task)];
  const unapplied = unappliedOf(task, plan);
  const tests = wanted.map((fact) => (unapplied.includes(fact) ? undefined : testOf(fact, plan)));
  return (offer) => {
    const matched = wanted.filter((_, place) => tests[place]?.(offer));
    const unmet = wanted.filter(
      (fact) =>
        !matched.includes(fact) &&
        (offer.missing || fact.strength === "preferred" || unapplied.includes(fact)),
    );
    return { ...offer, matched, unmet };
  };
}
