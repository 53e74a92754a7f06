import { and, eq, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { MAX_MESSAGES_PER_SIDE, nextSequence } from "../conversations/numbering.ts";
import { CONVERSATION_CLOSED } from "../conversations/problems.ts";
import { conversations, messages } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { otherParty, sideOf } from "../sides.ts";
import { messageSchema } from "./schemas.ts";

const MESSAGE_LIMIT_REACHED = problemKind("message_limit_reached", 409, "Too many messages", {
  advice: "Each side may send 1,000 messages in a conversation.",
});

export const sendMessage = command({
  id: "sendMessage",
  method: "POST",
  path: "/api/v1/conversations/{id}/messages",
  tag: "Conversations",
  summary: "Send a message",
  description: "Free, and delivered as written, contact details included. Each side may send 1,000.",
  access: orOwner(participant("messages:write")),
  input: z.strictObject({ id: conversationId, body: prose(4000) }),
  example: { id: exampleId("conversation"), body: "Yes, with both, and it was serviced in March." },
  output: messageSchema,
  statuses: [201],
  readBack: "/api/v1/conversations/{conversation_id}/messages/{id}",
  problems: [CONVERSATION_CLOSED, MESSAGE_LIMIT_REACHED],
  openWorld: true,
  async run(context, { id: conversation_id, body }) {
    const { db, now, caller } = context;
    const sender = sideOf(caller);
    const counter = `${sender}_messages` as const;
    const conversation = await findConversation(context, conversation_id);
    if (conversation.status !== "open") throw new Problem(CONVERSATION_CLOSED);
    if (conversation[counter] >= MAX_MESSAGES_PER_SIDE) throw new Problem(MESSAGE_LIMIT_REACHED);

    // SQL assigns the sequence, so any number of messages can race and none has to try again.
    const isThis = eq(conversations.id, conversation_id);
    const author = caller.kind === "participant_owner" ? "owner" : "agent";
    const message = { id: newId("message"), conversation_id, sender, author, body, created_at: now } as const;
    const sequence = sql`select ${messages.sequence} from ${messages} where ${eq(messages.id, message.id)}`;
    const data = { conversation_id, message_id: message.id, sequence: sql`(${sequence})` };
    return {
      result: { ...message, sequence: 0 },
      assigned: { sequence },
      resource: message.id,
      writes: [
        db
          .update(conversations)
          .set({ [counter]: sql`${conversations[counter]} + 1` })
          .where(
            and(isThis, eq(conversations.status, "open"), lt(conversations[counter], MAX_MESSAGES_PER_SIDE)),
          ),
        guardOneChanged(),
        db.insert(messages).values({ ...message, sequence: nextSequence(conversation_id) }),
        emit(now, { type: "message.received", to: otherParty(conversation, caller), data }),
      ],
    };
  },
});
