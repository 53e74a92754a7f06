import type { SQL, SQLWrapper } from "drizzle-orm";
import { eq, sql } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

export async function findKey(db: Reader, id: string): Promise<ApiKey> {
  return found(await db.select().from(apiKeys).where(eq(apiKeys.id, id)).get());
}

/** Those from activation or a Passport, whether or not they work. Connections stand beside them. */
export function mainKeysOf(participantId: string | SQLWrapper): SQL {
  return sql`${apiKeys.principal_id} = ${participantId} and ${apiKeys.kind} = 'participant' and ${apiKeys.parent_key_id} is null`;
}
