import { z } from "zod";
import { command } from "../../../core/operation.ts";
import { operator } from "../../../identity/access.ts";
import { FINDING_NOT_CURRENT, INVESTIGATION_CLOSED } from "../problems.ts";
import { findFinding } from "./find.ts";
import { advance, draft } from "./lifecycle.ts";
import {
  FINDING_PATH,
  FINDINGS_PATH,
  findingAddress,
  findingExample,
  findingFields,
  findingSchema,
} from "./schemas.ts";

export const supersedeFinding = command({
  id: "supersedeFinding",
  method: "POST",
  path: `${FINDING_PATH}/supersede`,
  tag: "Investigations",
  summary: "Replace a finding",
  description: "Answers with the replacement, which is a draft. The old finding stays readable and names it.",
  access: operator("findings:write"),
  input: z.strictObject({ ...findingAddress, ...findingFields }),
  example: { ...findingExample, determination: "supported", statement: "The carrier confirms the report." },
  output: findingSchema,
  statuses: [201],
  readBack: `${FINDINGS_PATH}/{id}`,
  problems: [INVESTIGATION_CLOSED, FINDING_NOT_CURRENT],
  destructive: true,
  async run(context, input) {
    const { finding_id, ...content } = input;
    const [old, replacement] = await Promise.all([
      findFinding(context, input),
      draft(context, content, finding_id),
    ]);
    const { writes } = advance(context, old, {
      status: "superseded",
      superseded_by: replacement.result.id,
      ended_at: context.now,
    });
    return { ...replacement, writes: [...writes, ...replacement.writes] };
  },
});
