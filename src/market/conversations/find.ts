import { and, eq, getTableColumns } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { isPartyTo } from "../sides.ts";
import { lastSequence } from "./numbering.ts";
import { type Conversation, conversations } from "./tables.ts";

export const conversationColumns = { ...getTableColumns(conversations), last_sequence: lastSequence };

export async function findConversation({ db, caller }: QueryContext, id: string): Promise<Conversation> {
  const where = and(eq(conversations.id, id), isPartyTo(conversations, caller));
  return found(await db.select(conversationColumns).from(conversations).where(where).get());
}
