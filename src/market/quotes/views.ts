import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { requestId } from "../contacts/views.ts";
import type { Quote } from "./tables.ts";

export const quoteId = id("quote", "The quote's id");

export const quoteSchema = z
  .object({
    id: quoteId,
    contact_request_id: requestId,
    status: z
      .enum(["open", "used", "expired", "stale"])
      .meta({ description: "Stale once the pricing or the offer's category changes" }),
    opening_credits: z.int(),
    max_total_credits: z.int().meta({ description: "The most that the conversation can ever cost" }),
    pricing_version: z.int(),
    created_at: instant,
    expires_at: instant,
  })
  .meta({ id: "Quote" });

export type QuoteWithStatus = Quote & Pick<z.infer<typeof quoteSchema>, "status">;

/** Messages are free, so the opening is the whole cost. */
export function quoteView(quote: QuoteWithStatus): z.infer<typeof quoteSchema> {
  return { ...quote, max_total_credits: quote.opening_credits };
}
