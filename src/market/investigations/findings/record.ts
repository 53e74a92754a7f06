import { z } from "zod";
import { command } from "../../../core/operation.ts";
import { operator } from "../../../identity/access.ts";
import { INVESTIGATION_CLOSED } from "../problems.ts";
import { operatorAddress, operatorExample } from "../schemas.ts";
import { draft } from "./lifecycle.ts";
import { FINDINGS_PATH, findingFields, findingSchema } from "./schemas.ts";

export const recordFinding = command({
  id: "recordFinding",
  method: "POST",
  path: FINDINGS_PATH,
  tag: "Investigations",
  summary: "Record a draft finding",
  description: "Its content never changes: supersede it to say something else. Only operators see findings.",
  access: operator("findings:write"),
  input: z.strictObject({ ...operatorAddress, ...findingFields }),
  example: { ...operatorExample, determination: "inconclusive", statement: "The two accounts differ." },
  output: findingSchema,
  statuses: [201],
  readBack: `${FINDINGS_PATH}/{id}`,
  problems: [INVESTIGATION_CLOSED],
  run: (context, content) => draft(context, content),
});
