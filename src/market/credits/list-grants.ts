import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { grantColumns } from "./find.ts";
import { namedGrant } from "./schemas.ts";
import { grants } from "./tables.ts";

export const listGrants = query({
  id: "listGrants",
  method: "GET",
  path: "/api/v1/platform/credit-grants",
  tag: "Credits",
  summary: "List grants",
  description: "Newest first.",
  access: operator("credits:grant:promotional"),
  input: z.strictObject({
    invitation_public_id: z.string().optional().meta({ description: "Only this seller's" }),
    ...pageFields,
  }),
  example: {},
  output: pageOf(namedGrant),
  run({ db }, input) {
    const where = equalsIfGiven(grants.invitation_public_id, input.invitation_public_id);
    return readPage({ select: db.select(grantColumns).from(grants), seq: grants.seq, where }, input);
  },
});
