import { z } from "zod";
import type { Config } from "../../core/config.ts";
import { EDITIONS } from "../editions.ts";
import { contextFact, type ShoppingContext, shoppingContext } from "../intents/context.ts";
import type { Fact } from "../intents/task.ts";
import type { Delivery } from "./tables.ts";
import { acknowledgmentUrl, contextUrl } from "./urls.ts";

const facts = z.array(contextFact);
const price = z
  .object({ currency: z.string(), min_cents: z.int().nullable(), max_cents: z.int().nullable() })
  .nullable();

const catalogSearch = z
  .object({
    query: z.string(),
    context: z.object({ intent: z.string(), currency: z.string().optional() }),
    filters: z.object({ price: z.object({ min: z.int(), max: z.int() }).partial() }).optional(),
  })
  .meta({ description: "The task as the members of a UCP catalog search" });

export const activation = z
  .object({
    ...shoppingContext.pick({ task_id: true, revision: true, category: true }).shape,
    filters: facts,
    boosts: facts,
    exclusions: facts.optional(),
    exclude: facts.optional(),
    price_constraint: price.optional(),
    price: price.optional(),
    agent_brief: z.string(),
    ucp_catalog_context: catalogSearch,
    permitted_uses: z.array(z.string()),
    measurement: z
      .object({ receipt_id: z.string(), acknowledgment_url: z.string(), outcome_url: z.string() })
      .meta({ description: "Where to report that the context was applied, and a sale" }),
  })
  .meta({
    description:
      "The 2026-10 edition has `exclusions` and `price_constraint`, and 2026-11-01 `exclude` and `price`",
  });

function catalogSearchOf({ category, summary, budget }: ShoppingContext): z.infer<typeof catalogSearch> {
  const { currency, min_cents, max_cents } = budget;
  if (currency === null) return { query: category.label, context: { intent: summary } };
  return {
    query: category.label,
    context: { intent: summary, currency },
    filters: { price: { min: min_cents ?? undefined, max: max_cents ?? undefined } },
  };
}

/** A shopping context, arranged for a store's own catalog tools. */
export function activationOf(
  config: Config,
  { edition, receipt_id }: Delivery,
  context: ShoppingContext,
): z.infer<typeof activation> {
  const { task_id, revision, category, summary, facts, budget, policy } = context;
  const names = EDITIONS[edition].activation;
  const that = (strength: Fact["strength"]): ShoppingContext["facts"] =>
    facts.filter((fact) => fact.strength === strength);
  return {
    task_id,
    revision,
    category,
    filters: that("required"),
    boosts: that("preferred"),
    [names.exclusions]: that("excluded"),
    [names.price]: budget.status === "specified" ? budget : null,
    agent_brief: summary,
    ucp_catalog_context: catalogSearchOf(context),
    permitted_uses: policy.allowed_uses,
    measurement: {
      receipt_id,
      acknowledgment_url: acknowledgmentUrl(config),
      outcome_url: `${contextUrl(config, receipt_id)}/outcome`,
    },
  };
}
