import { priceView } from "../../core/money.ts";
import type { Fact, Task } from "../intents/task.ts";

const MAX_SUMMARY_CHARACTERS = 1600;

const LEAD: Record<Fact["attribute"], string> = {
  brand: "by ",
  width: "width ",
  size: "size ",
  department: "for ",
  use_case: "for ",
  feature: "",
  merchant: "from ",
  deal: "",
};

function describeFact({ attribute, value, strength }: Fact): string {
  const opening = { required: "", preferred: "ideally ", excluded: "not " }[strength];
  return opening + LEAD[attribute] + value;
}

export function describeBudget(budget: Task["budget"]): string[] {
  if (!budget) return [];
  const { currency, min_cents, max_cents } = budget;
  const [min, max] = [min_cents, max_cents].map((minor) =>
    typeof minor === "number" ? priceView({ minor, currency })?.amount.replace(/\.0+$/, "") : undefined,
  );
  if (min && max) return [`${min} to ${max} ${currency}`];
  return [max ? `up to ${max} ${currency}` : `at least ${min} ${currency}`];
}

export function summarize(category: string, facts: readonly Fact[], budget: Task["budget"]): string {
  const summary = `${[category, ...facts.map(describeFact), ...describeBudget(budget)].join(", ")}.`;
  // Facts inherited from a structured task may be long.
  return summary.length > MAX_SUMMARY_CHARACTERS ? summarize(category, facts.slice(1), budget) : summary;
}
