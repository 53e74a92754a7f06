import { and, getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { conversationSubject, subjectOf } from "../conversations/subject.ts";
import { outcomes } from "../conversations/tables.ts";
import { investigations } from "../investigations/tables.ts";
import { outcomeSchema } from "./schemas.ts";

const IS_INVESTIGATED = sql`exists (
  select 1 from ${investigations} where ${investigations.conversation_id} = ${outcomes.conversation_id}
    and (${investigations.closed_at} is null or ${investigations.closed_at} >= ${outcomes.reported_at}))`;

export const listOutcomes = query({
  id: "listOutcomes",
  method: "GET",
  path: "/api/v1/platform/outcomes",
  tag: "Investigations",
  summary: "List reported outcomes",
  description: "Each side's latest report on a conversation.",
  access: operator("investigations:read"),
  input: z.strictObject({
    outcome: outcomeSchema.shape.outcome.optional(),
    conversation_id: z.string().optional(),
    investigated: z
      .boolean()
      .optional()
      .meta({ description: "Whether an investigation of its conversation has been open since the report" }),
    ...pageFields,
  }),
  example: { outcome: "problem" },
  output: pageOf(outcomeSchema.extend({ about: conversationSubject })),
  run({ db }, input) {
    const where = and(
      equalsIfGiven(outcomes.outcome, input.outcome),
      equalsIfGiven(outcomes.conversation_id, input.conversation_id),
      input.investigated === undefined ? undefined : sql`${IS_INVESTIGATED} = ${Number(input.investigated)}`,
    );
    const select = db
      .select({ ...getTableColumns(outcomes), about: subjectOf(outcomes.conversation_id) })
      .from(outcomes);
    return readPage({ select, seq: outcomes.seq, where }, input);
  },
});
