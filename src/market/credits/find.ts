import { eq } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { type Grant, grants } from "./tables.ts";

export async function findGrant(db: Reader, id: string): Promise<Grant> {
  return found(await db.select().from(grants).where(eq(grants.id, id)).get());
}
