import { eq } from "drizzle-orm";
import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { operator } from "../../identity/access.ts";
import { conversations } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { INVESTIGATIONS_PATH, investigationSchema } from "./schemas.ts";
import { type Investigation, investigations } from "./tables.ts";

export const openInvestigation = command({
  id: "openInvestigation",
  method: "POST",
  path: INVESTIGATIONS_PATH,
  tag: "Investigations",
  summary: "Open an investigation of a conversation's outcome",
  description: "The conversation may be open or closed. Its members can see that there is one, but not why.",
  access: operator("investigations:write"),
  input: z.strictObject({ conversation_id: conversationId, reason: prose(1000) }),
  example: { conversation_id: exampleId("conversation"), reason: "The buyer reported a problem." },
  output: investigationSchema,
  statuses: [201],
  readBack: `${INVESTIGATIONS_PATH}/{id}`,
  problems: ["not_found"],
  async run({ db, now, caller }, { conversation_id, reason }) {
    const { buyer_id, seller_id } = found(
      await db.select().from(conversations).where(eq(conversations.id, conversation_id)).get(),
    );
    const investigation: Investigation = {
      id: newId("investigation"),
      conversation_id,
      status: "open",
      opened_by: caller.principalId,
      created_at: now,
      closed_at: null,
      reason,
    };
    const data = { conversation_id, investigation_id: investigation.id };
    return {
      result: investigation,
      resource: investigation.id,
      reason,
      writes: [
        db.insert(investigations).values(investigation),
        ...[buyer_id, seller_id].map((to) => emit(now, { type: "investigation.opened", to, data })),
      ],
    };
  },
});
