import { type Fact, MAX_FACTS, type Task } from "../intents/task.ts";
import { summarize } from "./summary.ts";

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

/** Both extractors end here, so that no summary is ever the shopper's own sentence. */
export function finishTask(
  current: Task | undefined,
  { category, budget, facts: all }: Pick<Task, "category" | "budget" | "facts">,
): Task {
  const facts = distinct(all);
  const kept = current?.category === category ? current.budget : undefined;
  return {
    category,
    summary: summarize(category, facts, budget === undefined ? kept : budget),
    budget,
    facts,
  };
}
