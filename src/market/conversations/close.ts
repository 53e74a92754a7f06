import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { participant } from "../../identity/access.ts";
import { sideOf } from "../sides.ts";
import { findConversation } from "./find.ts";
import { conversations } from "./tables.ts";
import { conversationId, conversationSchema, conversationView } from "./views.ts";

export const closeConversation = command({
  id: "closeConversation",
  method: "POST",
  path: "/api/v1/conversations/{id}/close",
  tag: "Conversations",
  summary: "Close a conversation",
  description: "Either side may, and it is for good. The history stays readable, and nothing is refunded.",
  access: participant("messages:write"),
  input: z.strictObject({ id: conversationId }),
  example: { id: exampleId("conversation") },
  output: conversationSchema,
  readBack: "/api/v1/conversations/{id}",
  openWorld: true,
  async run(context, { id }) {
    const { db, now, caller } = context;
    const side = sideOf(caller);
    const conversation = await findConversation(context, id);
    if (conversation.status === "closed")
      return { result: conversationView(conversation, side), resource: id, writes: [] };

    const closing = { status: "closed", closed_by: side, closed_at: now } as const;
    const data = { conversation_id: id, closed_by: side };
    return {
      result: conversationView({ ...conversation, ...closing }, side),
      resource: id,
      writes: [
        db
          .update(conversations)
          .set(closing)
          .where(and(eq(conversations.id, id), eq(conversations.status, "open"))),
        guardOneChanged(),
        ...[conversation.buyer_id, conversation.seller_id].map((to) =>
          emit(now, { type: "conversation.closed", to, data }),
        ),
      ],
    };
  },
});
