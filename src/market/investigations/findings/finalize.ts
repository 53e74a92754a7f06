import { z } from "zod";
import { command } from "../../../core/operation.ts";
import { operator } from "../../../identity/access.ts";
import { findInvestigation, guardOpen } from "../find.ts";
import { FINDING_NOT_CURRENT, INVESTIGATION_CLOSED } from "../problems.ts";
import { findFinding } from "./find.ts";
import { advance } from "./lifecycle.ts";
import { FINDING_PATH, findingAddress, findingExample, findingSchema } from "./schemas.ts";

export const finalizeFinding = command({
  id: "finalizeFinding",
  method: "POST",
  path: `${FINDING_PATH}/finalize`,
  tag: "Investigations",
  summary: "Adopt a draft finding",
  description:
    "In place, with its content unchanged. It certifies nothing. A retry under the same Idempotency-Key gives the finding as it is now, even once superseded or withdrawn.",
  access: operator("findings:write"),
  input: z.strictObject(findingAddress),
  example: findingExample,
  output: findingSchema,
  readBack: FINDING_PATH,
  problems: [INVESTIGATION_CLOSED, FINDING_NOT_CURRENT],
  reread: findFinding,
  async run(context, address) {
    const [finding, investigation] = await Promise.all([
      findFinding(context, address),
      findInvestigation(context, address),
    ]);
    if (finding.status === "final") return { result: finding, resource: finding.id, writes: [] };
    const adoption = advance(context, finding, { status: "final", finalized_at: context.now });
    return { ...adoption, writes: [guardOpen(context, investigation), ...adoption.writes] };
  },
});
