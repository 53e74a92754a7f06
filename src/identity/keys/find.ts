import { eq } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

export async function findKey(db: Reader, id: string): Promise<ApiKey> {
  return found(await db.select().from(apiKeys).where(eq(apiKeys.id, id)).get());
}
