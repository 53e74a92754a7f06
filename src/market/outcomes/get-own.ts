import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { outcomes } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { sideOf } from "../sides.ts";
import { outcomeSchema } from "./schemas.ts";

export const getMyOutcome = query({
  id: "getMyOutcome",
  method: "GET",
  path: "/api/v1/conversations/{id}/outcome",
  tag: "Conversations",
  summary: "Read the outcome that I reported",
  description: "A 404 until you report one.",
  access: participant("conversations:read"),
  input: z.strictObject({ id: conversationId }),
  example: { id: exampleId("conversation") },
  output: outcomeSchema,
  async run(context, { id }) {
    const where = and(eq(outcomes.conversation_id, id), eq(outcomes.reported_by, sideOf(context.caller)));
    const [report] = await Promise.all([
      context.db.select().from(outcomes).where(where).get(),
      findConversation(context, id),
    ]);
    return found(report);
  },
});
