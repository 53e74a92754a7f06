import { type Fact, MAX_AMOUNT_CENTS, MAX_FACTS, type Task } from "../intents/task.ts";
import { describeBudget, summarize } from "./summary.ts";

export interface Words {
  readonly message: string;
  readonly current?: Task | undefined;
  readonly country?: string | undefined;
  readonly locale?: string | undefined;
}

/** Too short for a sentence, and short enough that a full set of facts fits in a context. */
export const MAX_VALUE_CHARACTERS = 48;

function isSameValue(left: Fact, right: Fact): boolean {
  return left.value.toLowerCase() === right.value.toLowerCase();
}

/** The last word on each value holds, and the oldest facts make room. */
function distinct(facts: readonly Fact[]): Fact[] {
  return [...new Map(facts.map((fact) => [fact.value.toLowerCase(), fact])).values()].slice(-MAX_FACTS);
}

/** The earlier facts that still hold, then the new ones. `kindOf` names what a product has only one of. */
export function mergeFacts(
  earlier: readonly Fact[],
  said: readonly Fact[],
  kindOf: (fact: Fact) => string | undefined,
): Fact[] {
  const latest = distinct(said);
  const settled = new Set(latest.filter(({ strength }) => strength !== "excluded").map(kindOf));
  settled.delete(undefined);
  const stillHolds = (fact: Fact): boolean =>
    !latest.some((other) => isSameValue(fact, other)) &&
    (fact.strength === "excluded" || !settled.has(kindOf(fact)));
  return [...earlier.filter(stillHolds), ...latest];
}

/** AIX's context has no room for a budget such as 200 million dong, so the store gets that one as a fact. */
export function isBudgetInWords({ attribute, value }: Fact): boolean {
  return attribute === "deal" && /^budget .*\d [A-Z]{3}$/.test(value);
}

function withBudgetThatFits({
  budget,
  facts,
}: Pick<Task, "budget" | "facts">): Pick<Task, "budget" | "facts"> {
  if (budget === undefined) return { budget, facts };
  const others = facts.filter((fact) => !isBudgetInWords(fact));
  if (Math.max(budget?.min_cents ?? 0, budget?.max_cents ?? 0) <= MAX_AMOUNT_CENTS)
    return { budget, facts: others };
  const value = `budget ${describeBudget(budget)}`;
  return { budget: null, facts: [...others, { attribute: "deal", value, strength: "required" }] };
}

/** Both extractors end here, so that no summary is ever the shopper's own sentence. */
export function finishTask(
  current: Task | undefined,
  { category, ...said }: Pick<Task, "category" | "budget" | "facts">,
): Task {
  const { budget, facts: all } = withBudgetThatFits(said);
  const facts = distinct(all);
  const kept = current?.category === category ? current.budget : undefined;
  return {
    category,
    summary: summarize(category, facts, budget === undefined ? kept : budget),
    budget,
    facts,
  };
}
