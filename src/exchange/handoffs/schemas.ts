import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { id, labelOrBlank, prose } from "../../core/fields.ts";
import { currency } from "../../core/money.ts";
import { shoppingContext } from "../intents/context.ts";
import { consent, MAX_URL_CHARACTERS, suppression } from "../intents/schemas.ts";
import { sessionId } from "../intents/session.ts";
import { cents } from "../intents/task.ts";
import { HANDOFF_STATUSES } from "./tables.ts";

export const handoffId = id("aixho", "The handoff's id");

export const handoffInput = z.strictObject({
  session_id: sessionId,
  destination_url: prose(MAX_URL_CHARACTERS).meta({ description: "The store's own page, over https" }),
  consent: consent.optional().meta({
    description:
      "`granted` if the shopper saw the sharing notice. Needed in the EEA, the UK and Switzerland.",
  }),
  surface: z.enum(["chat", "search", "recommendation", "other"]).optional(),
  product: z
    .strictObject({
      title: labelOrBlank(500),
      price_cents: cents,
      currency,
      brand: labelOrBlank(300),
      merchant: labelOrBlank(300),
      category: labelOrBlank(300),
    })
    .partial()
    .optional(),
});

export type HandoffInput = z.output<typeof handoffInput>;

const always = {
  handoff_url: z
    .string()
    .meta({ description: "Always safe to show the shopper. Never open it from your server." }),
  delivered: z.boolean(),
};

export const handoffAnswer = z.union([
  z.object({
    status: z.enum(HANDOFF_STATUSES),
    handoff_id: handoffId,
    aix_param: z.string().optional().meta({ description: "Add this to the store URL inside your own link" }),
    landing_url: z.string().optional(),
    ...always,
    duplicate: z
      .literal(true)
      .optional()
      .meta({ description: "This store has already paid for this revision" }),
    environment: z.enum(ENVIRONMENTS),
    earnings_cents: z.int().meta({ description: "Always 0: a report earns nothing until it is delivered" }),
    quality_score: z.int(),
    receiver_preview: z.object({ brief: z.string(), shopping_context: shoppingContext }).optional(),
  }),
  z.object({ ...suppression.shape, ...always }),
  z.object({ status: z.literal("no_active_intent"), ...always }),
]);

export type HandoffAnswer = z.infer<typeof handoffAnswer>;
