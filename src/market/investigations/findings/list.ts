import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../../core/database/sql.ts";
import { query } from "../../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../../core/paging.ts";
import { operator } from "../../../identity/access.ts";
import { findInvestigation } from "../find.ts";
import { operatorAddress, operatorExample } from "../schemas.ts";
import { findings } from "../tables.ts";
import { FINDINGS_PATH, findingSchema } from "./schemas.ts";

export const listFindings = query({
  id: "listFindings",
  method: "GET",
  path: FINDINGS_PATH,
  tag: "Investigations",
  summary: "List an investigation's findings",
  description: "Oldest first, superseded and withdrawn ones included.",
  access: operator("investigations:read"),
  input: z.strictObject({ ...operatorAddress, status: findingSchema.shape.status.optional(), ...pageFields }),
  example: operatorExample,
  output: pageOf(findingSchema),
  async run(context, input) {
    const select = context.db.select().from(findings);
    const where = and(
      eq(findings.investigation_id, input.investigation_id),
      equalsIfGiven(findings.status, input.status),
    );
    const [page] = await Promise.all([
      readPage({ select, seq: findings.seq, where, oldestFirst: true }, input),
      findInvestigation(context, input),
    ]);
    return page;
  },
});
