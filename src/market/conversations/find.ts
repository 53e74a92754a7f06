import { and, eq } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { isPartyTo } from "../sides.ts";
import { type Conversation, conversations } from "./tables.ts";

export async function findConversation({ db, caller }: QueryContext, id: string): Promise<Conversation> {
  const where = and(eq(conversations.id, id), isPartyTo(conversations, caller));
  return found(await db.select().from(conversations).where(where).get());
}
