import { and, eq } from "drizzle-orm";
import type { QueryContext } from "../../../core/operation.ts";
import { found } from "../../../core/problems/problem.ts";
import { type Finding, findings } from "../tables.ts";

export async function findFinding(
  { db }: QueryContext,
  { investigation_id, finding_id }: { investigation_id: string; finding_id: string },
): Promise<Finding> {
  const where = and(eq(findings.id, finding_id), eq(findings.investigation_id, investigation_id));
  return found(await db.select().from(findings).where(where).get());
}
