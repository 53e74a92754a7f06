import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { requestId } from "../contacts/views.ts";
import { offerSnapshot } from "../offers/snapshot.ts";
import { SIDES, type Side } from "../sides.ts";
import type { Conversation } from "./tables.ts";

export const conversationId = id("conversation", "The conversation's id");

export const conversationStatus = z.enum(["open", "closed"]);

const sellerOnly = { description: "For the seller only" };

export const conversationSchema = z
  .object({
    id: conversationId,
    status: conversationStatus,
    role: z.enum(SIDES).meta({ description: "Your side" }),
    contact_request_id: requestId,
    offer: offerSnapshot,
    last_sequence: z.int().meta({ description: "Of its latest message, or 0" }),
    charged_credits: z.int().optional().meta(sellerOnly),
    quote_id: z.string().optional().meta(sellerOnly),
    mandate_id: z.string().optional().meta(sellerOnly),
    closed_by: z.enum(SIDES).nullable(),
    closed_at: instant.nullable(),
    created_at: instant,
  })
  .meta({ id: "Conversation", description: "It says nothing of who the other party is" });

export function conversationView(row: Conversation, role: Side): z.infer<typeof conversationSchema> {
  const { charged_credits, quote_id, mandate_id, ...shared } = row;
  return {
    ...shared,
    ...(role === "seller" && { charged_credits, quote_id, mandate_id }),
    role,
  };
}
