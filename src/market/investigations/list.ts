import { and } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { exampleId } from "../../core/ids.ts";
import { type QueryContext, query } from "../../core/operation.ts";
import { type Page, type PageRequest, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator, participant } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { conversationId } from "../conversations/views.ts";
import { type Case, investigationColumns } from "./find.ts";
import {
  INVESTIGATIONS_PATH,
  investigationSchema,
  investigationWithSubject,
  memberInvestigationSchema,
} from "./schemas.ts";
import { investigations } from "./tables.ts";

const filters = { status: investigationSchema.shape.status.optional(), ...pageFields };

function readInvestigations(
  { db }: QueryContext,
  request: PageRequest & { conversation_id?: string; status?: string },
): Promise<Page<Case>> {
  const where = and(
    equalsIfGiven(investigations.conversation_id, request.conversation_id),
    equalsIfGiven(investigations.status, request.status),
  );
  return readPage(
    { select: db.select(investigationColumns).from(investigations), seq: investigations.seq, where },
    request,
  );
}

export const listInvestigations = query({
  id: "listInvestigations",
  method: "GET",
  path: INVESTIGATIONS_PATH,
  tag: "Investigations",
  summary: "List investigations",
  description: "Newest first.",
  access: operator("investigations:read"),
  input: z.strictObject({ conversation_id: z.string().optional(), ...filters }),
  example: { status: "open" },
  output: pageOf(investigationWithSubject),
  run: readInvestigations,
});

export const listMyInvestigations = query({
  id: "listMyInvestigations",
  method: "GET",
  path: "/api/v1/conversations/{id}/outcome-investigations",
  tag: "Investigations",
  summary: "List the investigations of my conversation",
  description: "Newest first. That there is one says nothing against either side.",
  access: participant("conversations:read"),
  input: z.strictObject({ id: conversationId, ...filters }),
  example: { id: exampleId("conversation") },
  output: pageOf(memberInvestigationSchema),
  async run(context, { id, ...request }) {
    const [page] = await Promise.all([
      readInvestigations(context, { ...request, conversation_id: id }),
      findConversation(context, id),
    ]);
    return page;
  },
});
