import { and, eq } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { type Side, sideOf } from "../sides.ts";
import { type ContactRequest, contactRequests } from "./tables.ts";

/** With `side`, the caller must be that party to it. */
export async function findRequest(
  { db, caller }: QueryContext,
  id: string,
  side: Side = sideOf(caller),
): Promise<ContactRequest> {
  const where = and(eq(contactRequests.id, id), eq(contactRequests[`${side}_id`], caller.principalId));
  return found(await db.select().from(contactRequests).where(where).get());
}
