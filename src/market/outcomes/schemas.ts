import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { OUTCOMES } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { SIDES } from "../sides.ts";

export const outcomeSchema = z
  .object({
    conversation_id: conversationId,
    reported_by: z.enum(SIDES),
    outcome: z.enum(OUTCOMES),
    note: z.string().nullable(),
    reported_at: instant,
  })
  .meta({ id: "ConversationOutcome", description: "One side's own account. It has no consequence." });
