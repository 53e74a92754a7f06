import { eq } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../access.ts";
import { principals } from "../tables.ts";
import { operatorSchema, operatorView } from "./schemas.ts";

export const listOperators = query({
  id: "listOperators",
  method: "GET",
  path: "/api/v1/platform/operators",
  tag: "Operators",
  summary: "List operators",
  description: "Newest first, disabled ones included.",
  access: operator("operators:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(operatorSchema),
  async run({ db }, input) {
    const select = db.select().from(principals);
    const where = eq(principals.kind, "operator");
    return mapPage(await readPage({ select, seq: principals.seq, where }, input), operatorView);
  },
});
