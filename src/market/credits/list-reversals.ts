import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { findGrant } from "./find.ts";
import { grantId, reversalSchema } from "./schemas.ts";
import { reversals } from "./tables.ts";

export const listReversals = query({
  id: "listReversals",
  method: "GET",
  path: "/api/v1/platform/credit-grants/{grant_id}/reversals",
  tag: "Credits",
  summary: "List a grant's reversals",
  description: "Newest first.",
  access: operator("credits:reverse"),
  input: z.strictObject({ grant_id: grantId, ...pageFields }),
  example: { grant_id: exampleId("grant") },
  output: pageOf(reversalSchema),
  async run({ db }, input) {
    const where = eq(reversals.grant_id, input.grant_id);
    const [page] = await Promise.all([
      readPage({ select: db.select().from(reversals), seq: reversals.seq, where }, input),
      findGrant(db, input.grant_id),
    ]);
    return page;
  },
});
