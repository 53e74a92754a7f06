import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { sideOf } from "../sides.ts";
import { findConversation } from "./find.ts";
import { conversationId, conversationSchema, conversationView } from "./views.ts";

export const getConversation = query({
  id: "getConversation",
  method: "GET",
  path: "/api/v1/conversations/{id}",
  tag: "Conversations",
  summary: "Read a conversation",
  description: "For its two members only.",
  access: orOwner(participant("conversations:read")),
  input: z.strictObject({ id: conversationId }),
  example: { id: exampleId("conversation") },
  output: conversationSchema,
  run: async (context, { id }) =>
    conversationView(await findConversation(context, id), sideOf(context.caller)),
});
