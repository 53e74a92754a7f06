import { z } from "zod";
import { id } from "../../core/fields.ts";
import { ownerGrantFields } from "../keys/owner-grants.ts";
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
