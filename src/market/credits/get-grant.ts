import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { findGrant } from "./find.ts";
import { grantId, namedGrant } from "./schemas.ts";

export const getGrant = query({
  id: "getGrant",
  method: "GET",
  path: "/api/v1/platform/credit-grants/{grant_id}",
  tag: "Credits",
  summary: "Read a grant",
  description: "With how much of it has been reversed.",
  access: operator("credits:grant:promotional"),
  input: z.strictObject({ grant_id: grantId }),
  example: { grant_id: exampleId("grant") },
  output: namedGrant,
  run: ({ db }, { grant_id }) => findGrant(db, grant_id),
});
