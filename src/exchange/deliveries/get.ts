import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { agentKeyOr401, memberOf } from "../access.ts";
import { EDITIONS, type Edition } from "../editions.ts";
import { contextFact, type ShoppingContext, shoppingContext } from "../intents/context.ts";
import type { Fact } from "../intents/task.ts";
import { findDelivery, readAcknowledgments, receiptOf } from "./find.ts";
import { contextIn } from "./receipt.ts";
import { receiptId, reference, referenceOf } from "./schemas.ts";
import { APPLICATIONS, EVENT_TYPES } from "./tables.ts";
import { DELIVERIES_PATH } from "./urls.ts";

const facts = z.array(contextFact);
const price = z
  .object({ currency: z.string(), min_cents: z.int().nullable(), max_cents: z.int().nullable() })
  .nullable();

const activation = z
  .object({
    filters: facts,
    boosts: facts,
    exclusions: facts.optional(),
    exclude: facts.optional(),
    price_constraint: price.optional(),
    price: price.optional(),
    permitted_uses: z.array(z.string()),
  })
  .meta({
    description:
      "The 2026-10 edition has `exclusions` and `price_constraint`, and 2026-11-01 `exclude` and `price`",
  });

export const acknowledgmentSchema = z.object({
  id: z.string(),
  receipt_id: receiptId,
  event_type: z.enum(EVENT_TYPES),
  application: z.enum(APPLICATIONS),
  occurred_at: instant,
  recorded_at: instant,
});

function activationOf(
  { facts, budget, policy }: ShoppingContext,
  edition: Edition,
): z.infer<typeof activation> {
  const names = EDITIONS[edition].activation;
  const that = (strength: Fact["strength"]): ShoppingContext["facts"] =>
    facts.filter((fact) => fact.strength === strength);
  return {
    filters: that("required"),
    boosts: that("preferred"),
    [names.exclusions]: that("excluded"),
    [names.price]: budget.status === "specified" ? budget : null,
    permitted_uses: policy.allowed_uses,
  };
}

export const getIntentContext = query({
  id: "getIntentContext",
  method: "GET",
  path: `${DELIVERIES_PATH}/{receipt_id}`,
  tag: "Exchange: stores",
  summary: "Read what a shopper wants",
  description:
    "Required facts are filters, preferred facts are boosts and excluded facts must be avoided. Reading acknowledges nothing and costs nothing.",
  access: agentKeyOr401("pull"),
  input: z.strictObject({ receipt_id: receiptId }),
  example: { receipt_id: exampleId("aindeliv") },
  output: z.object({
    reference,
    schema_version: z.literal("aix.agent-context.v1"),
    brief: z.string(),
    shopping_context: shoppingContext,
    activation,
    events: z.array(acknowledgmentSchema),
  }),
  problems: ["invalid_receipt_id", "delivery_unavailable"],
  async run({ db, now, caller }, { receipt_id }) {
    const [{ delivery }, events] = await Promise.all([
      findDelivery(db, memberOf(caller), receipt_id),
      readAcknowledgments(db, receipt_id),
    ]);
    const receipt = receiptOf(delivery, now);
    if (!receipt) throw new Problem("delivery_unavailable");
    const shopping_context = contextIn(receipt);
    return {
      reference: referenceOf(delivery),
      schema_version: "aix.agent-context.v1" as const,
      brief: shopping_context.summary,
      shopping_context,
      activation: activationOf(shopping_context, delivery.edition),
      events,
    };
  },
});
