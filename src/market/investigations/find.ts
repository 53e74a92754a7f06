import { and, eq, exists, getTableColumns, type SQL } from "drizzle-orm";
import type { z } from "zod";
import { guard, type Write } from "../../core/database/batch.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { findConversation } from "../conversations/find.ts";
import { type conversationSubject, subjectOf } from "../conversations/subject.ts";
import { INVESTIGATION_CLOSED } from "./problems.ts";
import { type Investigation, investigations } from "./tables.ts";

export const investigationColumns = {
  ...getTableColumns(investigations),
  about: subjectOf(investigations.conversation_id),
};

export type Case = Investigation & { about: z.infer<typeof conversationSubject> };

/** An operator names an investigation alone, and a member names it under the conversation. */
export interface Address {
  readonly investigation_id: string;
  readonly conversation_id?: string;
}

/** Anyone but an operator finds only those of a conversation that they are in. */
export async function findInvestigation(context: QueryContext, address: Address): Promise<Case> {
  const { investigation_id, conversation_id = "" } = address;
  const [investigation, conversation] = await Promise.all([
    context.db
      .select(investigationColumns)
      .from(investigations)
      .where(eq(investigations.id, investigation_id))
      .get(),
    context.caller.kind === "operator" ? undefined : findConversation(context, conversation_id),
  ]);
  if (conversation && conversation.id !== investigation?.conversation_id) throw new Problem("not_found");
  return found(investigation);
}

export function isOpen(id: string): SQL | undefined {
  return and(eq(investigations.id, id), eq(investigations.status, "open"));
}

/** Refuses a closed investigation, and gives the guard against one that closes before the commit. */
export function guardOpen({ db }: QueryContext, { id, status }: Investigation): Write {
  if (status !== "open") throw new Problem(INVESTIGATION_CLOSED);
  return guard(exists(db.select({ id: investigations.id }).from(investigations).where(isOpen(id))));
}
