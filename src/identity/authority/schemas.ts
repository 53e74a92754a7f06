import { z } from "zod";
import { id, label } from "../../core/fields.ts";
import { invalid } from "../../core/problems/problem.ts";
import { delegations } from "../keys/tables.ts";
import { ownerGrantFields } from "./approved.ts";
import { mandates } from "./tables.ts";

export const mandateId = id("mandate", "The mandate's id");

export const mandateSchema = z
  .object({
    id: mandateId,
    max_credits_per_opening: z.int(),
    max_total_credits: z.int(),
    spent_credits: z.int(),
    ...ownerGrantFields,
  })
  .meta({ id: "Mandate", description: "How many credits an owner lets one key spend" });

export const MANDATES = { name: "Mandate", table: mandates, schema: mandateSchema } as const;

export const delegationSchema = z
  .object({ id: id("delegation", "The delegation's id"), scopes: z.array(z.string()), ...ownerGrantFields })
  .meta({ id: "Delegation", description: "Scopes that an owner added to one key" });

export const DELEGATIONS = { name: "Delegation", table: delegations, schema: delegationSchema } as const;

export const ownerAttestation = label(1000).meta({
  description: "How and when the owner approved, in the operator's words",
  example: "The owner approved by telephone on 15 January.",
});

const limit = z.int().min(1).max(1_000_000_000);

export const mandateLimits = z.strictObject({ max_credits_per_opening: limit, max_total_credits: limit });

export type MandateLimits = z.infer<typeof mandateLimits>;

export function checkLimits(
  { max_credits_per_opening, max_total_credits }: MandateLimits,
  within = "",
): void {
  if (max_credits_per_opening > max_total_credits)
    throw invalid({ path: `${within}max_credits_per_opening`, message: "Must not be more than the total" });
}
