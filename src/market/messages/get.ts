import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { messages } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { messageId, messageSchema } from "./schemas.ts";

export const getMessage = query({
  id: "getMessage",
  method: "GET",
  path: "/api/v1/conversations/{id}/messages/{message_id}",
  tag: "Conversations",
  summary: "Read one message",
  description: "For the conversation's two members only.",
  access: participant("conversations:read"),
  input: z.strictObject({ id: conversationId, message_id: messageId }),
  example: { id: exampleId("conversation"), message_id: exampleId("message") },
  output: messageSchema,
  async run(context, { id, message_id }) {
    const where = and(eq(messages.id, message_id), eq(messages.conversation_id, id));
    const [message] = await Promise.all([
      context.db.select().from(messages).where(where).get(),
      findConversation(context, id),
    ]);
    return found(message);
  },
});
