import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { grantId, reversalSchema } from "./schemas.ts";
import { reversals } from "./tables.ts";

export const getReversal = query({
  id: "getReversal",
  method: "GET",
  path: "/api/v1/platform/credit-grants/{grant_id}/reversals/{id}",
  tag: "Credits",
  summary: "Read a reversal",
  description: "A reversal never changes.",
  access: operator("credits:reverse"),
  input: z.strictObject({ grant_id: grantId, id: reversalSchema.shape.id }),
  example: { grant_id: exampleId("grant"), id: exampleId("reversal") },
  output: reversalSchema,
  run: async ({ db }, { grant_id, id }) =>
    found(
      await db
        .select()
        .from(reversals)
        .where(and(eq(reversals.id, id), eq(reversals.grant_id, grant_id)))
        .get(),
    ),
});
