import { eq, getTableColumns } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { nameOf } from "../../identity/principals.ts";
import { type Grant, grants } from "./tables.ts";

export const grantColumns = { ...getTableColumns(grants), seller_name: nameOf(grants.participant_id) };

export async function findGrant(db: Reader, id: string): Promise<Grant & { seller_name: string }> {
  return found(await db.select(grantColumns).from(grants).where(eq(grants.id, id)).get());
}
