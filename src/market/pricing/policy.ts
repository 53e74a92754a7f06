import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Reader } from "../../core/database/reader.ts";
import { instant } from "../../core/fields.ts";
import { found } from "../../core/problems/problem.ts";
import type { Categories } from "../categories/registry.ts";
import { keyOf } from "../text/fold.ts";
import { type PricingPolicy, pricingPolicies } from "./tables.ts";

export const policySchema = z
  .object({
    version: z.int(),
    default_credits: z.int(),
    by_category: z.record(z.string(), z.int()),
    created_at: instant,
  })
  .meta({ id: "PricingPolicy", description: "What a seller pays to open a conversation" });

export const currentPricingVersion: SQL<number> = sql`(select max(${pricingPolicies.version}) from ${pricingPolicies})`;

export async function findPolicy(
  db: Reader,
  version: number | SQL = currentPricingVersion,
): Promise<PricingPolicy> {
  return found(await db.select().from(pricingPolicies).where(eq(pricingPolicies.version, version)).get());
}

/** Categories compare as in search, or a seller could respell one to be found under it and pay for another. */
export function creditsFor(
  { by_category, default_credits }: PricingPolicy,
  category: string | null,
  categories: Categories,
): number {
  const key = categories.keyOf(category ?? "");
  const prices = Object.entries(by_category).filter(([slug]) => categories.keyOf(slug) === key);
  // The category's own slug wins over its aliases.
  return (prices.find(([slug]) => keyOf(slug) === key) ?? prices[0])?.[1] ?? default_credits;
}
