import { and, eq, getTableColumns, gt } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { messages } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { messageSchema } from "./schemas.ts";

export const listMessages = query({
  id: "listMessages",
  method: "GET",
  path: "/api/v1/conversations/{id}/messages",
  tag: "Conversations",
  summary: "Read a conversation's messages",
  description: "Oldest first, also after it is closed.",
  access: orOwner(participant("conversations:read")),
  input: z.strictObject({
    id: conversationId,
    after: z.int().min(0).optional().meta({ description: "Only messages with a later `sequence`" }),
    ...pageFields,
  }),
  example: { id: exampleId("conversation") },
  output: pageOf(messageSchema),
  async run(context, input) {
    const seq = messages.sequence;
    const select = context.db.select({ ...getTableColumns(messages), seq }).from(messages);
    const where = and(eq(messages.conversation_id, input.id), input.after ? gt(seq, input.after) : undefined);
    const [page] = await Promise.all([
      readPage({ select, seq, where, oldestFirst: true }, input),
      findConversation(context, input.id),
    ]);
    return page;
  },
});
