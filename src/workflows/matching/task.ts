import { exponentOf, scaled } from "../../core/money.ts";
import { type Fact, MAX_AMOUNT_CENTS, MAX_FACTS, type Task } from "../../exchange/intents/task.ts";
import type { Plan } from "../../market/search/plan.ts";
import { hasPriceBounds } from "../../market/search/prices.ts";
import { findBounds } from "../../market/search/reading/bounds.ts";
import { toParts } from "../../market/search/reading/parts.ts";
import { readPlaces } from "../../market/search/reading/places.ts";
import type { Condition } from "../../market/search/reading/read.ts";
import type { Criteria } from "../../market/search/schemas.ts";
import { keyOf } from "../../market/text/fold.ts";
import { JOINING_WORDS } from "../../market/text/words.ts";

// A task and a search say the same things in different shapes.

const MAX_LABEL_CHARACTERS = 240;
const MAX_SUMMARY_CHARACTERS = 1600;

/** An offer has one of each of these, so two required values mean either. */
const SINGLE_VALUED = ["brand", "size", "width", "department", "merchant"];

export function factsThatAre(strength: Fact["strength"], { facts }: Task): Fact[] {
  return facts.filter((fact) => fact.strength === strength);
}

export function isWordless(value: string): boolean {
  return keyOf(value) === "";
}

function isBoundOrPlace(value: string): boolean {
  return (
    findBounds(value.toLowerCase()).length > 0 ||
    readPlaces(toParts(value)).some(({ kind }) => kind === "filter")
  );
}

function hyphenated(value: string): string {
  return value.replace(/[\s,]+/g, "-");
}

function priceCriteria({ budget }: Task): Criteria {
  if (!budget) return {};
  const inMajorUnits = (cents: number | null | undefined): number | undefined =>
    typeof cents === "number" ? scaled(cents, -exponentOf(budget.currency)) : undefined;
  return {
    price_currency: budget.currency,
    price_min: inMajorUnits(budget.min_cents),
    price_max: inMajorUnits(budget.max_cents),
  };
}

/** The task as a buyer would have typed it, so that the one reader gives each fact its meaning. */
export function searchFor(task: Task): Criteria {
  const required = [...Map.groupBy(factsThatAre("required", task), ({ attribute }) => attribute)].flatMap(
    ([attribute, facts]) => {
      const values = facts.map(({ value }) => value);
      const isEither = SINGLE_VALUED.includes(attribute) && values.length > 1;
      return isEither
        ? [values.map((value) => (attribute === "brand" ? value : hyphenated(value))).join(" or ")]
        : values;
    },
  );
  const preferred = factsThatAre("preferred", task);
  const excluded = factsThatAre("excluded", task).filter(({ value }) => !isWordless(value));
  const denials = excluded.map(({ value }) => `not ${isBoundOrPlace(value) ? value : hyphenated(value)}`);
  return {
    q: [task.category, ...required, ...denials].join(", "),
    prefer: preferred.length > 0 ? preferred.map(({ value }) => value) : undefined,
    ...priceCriteria(task),
  };
}

function factOf({ text, parameters }: Condition): Fact[] {
  const { exclude, prefer, gender, sort, price_min, price_max } = parameters;
  if (prefer || sort || price_min !== undefined || price_max !== undefined) return [];
  if (exclude)
    return [{ attribute: "feature", value: String(exclude).replaceAll("-", " "), strength: "excluded" }];
  return [{ attribute: gender ? "department" : "feature", value: text, strength: "required" }];
}

function budgetOf({ criteria, compiled: { comparison } }: Plan): Task["budget"] {
  if (!comparison || !hasPriceBounds(criteria)) return undefined;
  const { currency, min, max } = comparison.range;
  const [min_cents, max_cents] = [
    criteria.price_min === undefined ? null : min,
    criteria.price_max === undefined ? null : max,
  ];
  // A task cannot hold a larger sum. The search has applied it all the same.
  return Math.max(min_cents ?? 0, max_cents ?? 0) > MAX_AMOUNT_CENTS || min > max
    ? undefined
    : { currency, min_cents, max_cents };
}

/** What the reader made of a message, as a task. */
export function taskOf(message: string, plan: Plan): Task {
  const { terms = [], brands = [] } = plan.compiled.text ?? {};
  const subject = plan.reading?.subject;
  const isBrand = (place: number): boolean => brands.some(({ start, end }) => start <= place && place < end);
  const words = terms
    .filter(({ key }, place) => !isBrand(place) && !JOINING_WORDS.has(key))
    .map(({ text }) => text)
    .join(" ");
  const typed = plan.criteria.q ?? "";
  const asTyped = (text: string): string => {
    const at = typed.toLowerCase().indexOf(text);
    return at === -1 ? text : typed.slice(at, at + text.length);
  };
  const label = (text: string): string =>
    text.slice(0, MAX_LABEL_CHARACTERS).toWellFormed().replaceAll("\0", " ");
  const facts: Fact[] = [
    ...brands.map(({ text }): Fact => ({ attribute: "brand", value: asTyped(text), strength: "required" })),
    ...(subject && words
      ? [{ attribute: "feature", value: asTyped(words), strength: "required" } as const]
      : []),
    ...plan.applied.flatMap(factOf),
    ...(plan.criteria.prefer ?? []).map(
      (value): Fact => ({ attribute: "feature", value, strength: "preferred" }),
    ),
  ];
  return {
    category: label(subject?.name ?? (asTyped(words) || "Anything")),
    summary: message.slice(0, MAX_SUMMARY_CHARACTERS).toWellFormed(),
    budget: budgetOf(plan),
    facts: facts.slice(0, MAX_FACTS).map((fact) => ({ ...fact, value: label(fact.value) })),
  };
}
