import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { outcomes } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { sideOf } from "../sides.ts";
import { outcomeSchema } from "./schemas.ts";

export const reportOutcome = command({
  id: "reportOutcome",
  method: "POST",
  path: "/api/v1/conversations/{id}/outcome",
  tag: "Conversations",
  summary: "Say how a conversation ended",
  description:
    "Voluntary. Operators see it and the other side does not. A later report replaces your earlier one.",
  access: participant("messages:write"),
  input: z.strictObject({
    id: conversationId,
    outcome: outcomeSchema.shape.outcome,
    note: prose(1000).optional(),
  }),
  example: { id: exampleId("conversation"), outcome: "completed" },
  output: outcomeSchema,
  statuses: [201],
  readBack: "/api/v1/conversations/{id}/outcome",
  destructive: true,
  async run(context, { id, outcome, note = null }) {
    const { db, now, caller } = context;
    await findConversation(context, id);
    const report = { conversation_id: id, reported_by: sideOf(caller), outcome, note, reported_at: now };
    // Removed and added, not updated, so that a changed report comes to the top of the operators' list.
    const earlier = and(eq(outcomes.conversation_id, id), eq(outcomes.reported_by, report.reported_by));
    return {
      result: report,
      resource: id,
      writes: [db.delete(outcomes).where(earlier), db.insert(outcomes).values(report)],
    };
  },
});
