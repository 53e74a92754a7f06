import { z } from "zod";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { category } from "../offers/fields.ts";
import { keyOf } from "../text/fold.ts";
import { findPolicy, policySchema } from "./policy.ts";
import { pricingPolicies } from "./tables.ts";

const credits = z.int().min(0).max(1_000_000);

const byCategory = z
  .record(category, credits)
  .refine(
    (prices) => new Set(Object.keys(prices).map(keyOf)).size === Object.keys(prices).length,
    "Two of these differ only in punctuation, and so are one category",
  );

export const setPricing = command({
  id: "setPricing",
  method: "POST",
  path: "/api/v1/platform/pricing-policies",
  tag: "Credits",
  summary: "Set the price of opening a conversation",
  description: "Makes a new version, in force at once. Every open quote becomes stale.",
  access: operator("pricing:write"),
  input: z.strictObject({
    default_credits: credits,
    by_category: byCategory
      .optional()
      .meta({ description: "Replaces every category's price. Left out, they are kept." }),
  }),
  example: { default_credits: 10, by_category: { cars: 40 } },
  output: policySchema,
  statuses: [201],
  readBack: "/api/v1/platform/pricing-policies/{version}",
  versioned: "series",
  destructive: true,
  async run({ db, now, checkVersion }, input) {
    const current = await findPolicy(db);
    checkVersion(current.version);
    const policy = {
      default_credits: input.default_credits,
      by_category: input.by_category ?? current.by_category,
      version: current.version + 1,
      created_at: now,
    };
    return {
      result: policy,
      resource: `pricing_${policy.version}`,
      writes: [db.insert(pricingPolicies).values(policy)],
    };
  },
});
