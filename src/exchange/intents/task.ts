import { z } from "zod";
import { label } from "../../core/fields.ts";
import { currency } from "../../core/money.ts";

export const MAX_FACTS = 24;
export const MAX_AMOUNT_CENTS = 100_000_000;

export const cents = z.int().min(0).max(MAX_AMOUNT_CENTS);

export const fact = z.strictObject({
  attribute: z.enum(["brand", "width", "size", "department", "use_case", "feature", "merchant", "deal"]),
  value: label(240),
  strength: z.enum(["required", "preferred", "excluded"]),
});

export const budget = z
  .strictObject({ currency, min_cents: cents.nullish(), max_cents: cents.nullish() })
  .refine(
    ({ min_cents, max_cents }) => (min_cents ?? max_cents ?? null) !== null,
    "Needs min_cents or max_cents",
  )
  .refine(
    ({ min_cents, max_cents }) => (min_cents ?? 0) <= (max_cents ?? MAX_AMOUNT_CENTS),
    "min_cents must not be above max_cents",
  )
  .meta({ description: "In the currency's minor units" });

export const task = z.strictObject({
  action: z.enum(["continue", "new_task"]).optional().meta({ description: "A new task inherits nothing" }),
  category: label(240).meta({ example: "Running shoes" }),
  summary: label(1600),
  budget: budget.nullish().meta({ description: "Left out, the earlier budget is kept. Null clears it." }),
  facts: z.array(fact).max(MAX_FACTS).default([]).meta({ description: "These replace the earlier facts" }),
});

export const shopperMessage = label(4000).meta({
  description: "The shopper's words, from which the task is extracted. Never stored.",
});

export type Fact = z.output<typeof fact>;
export type Budget = z.output<typeof budget>;
export type Task = z.output<typeof task>;
