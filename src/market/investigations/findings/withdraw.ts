import { z } from "zod";
import { prose } from "../../../core/fields.ts";
import { command } from "../../../core/operation.ts";
import { operator } from "../../../identity/access.ts";
import { FINDING_NOT_CURRENT } from "../problems.ts";
import { findFinding } from "./find.ts";
import { advance } from "./lifecycle.ts";
import { FINDING_PATH, findingAddress, findingExample, findingSchema } from "./schemas.ts";

export const withdrawFinding = command({
  id: "withdrawFinding",
  method: "POST",
  path: `${FINDING_PATH}/withdraw`,
  tag: "Investigations",
  summary: "Withdraw a finding",
  description:
    "For good. It works in a closed investigation too, so that a wrong finding never has to stand.",
  access: operator("findings:write"),
  input: z.strictObject({ ...findingAddress, reason: prose(1000) }),
  example: { ...findingExample, reason: "It was recorded on the wrong investigation." },
  output: findingSchema,
  readBack: FINDING_PATH,
  problems: [FINDING_NOT_CURRENT],
  async run(context, { reason, ...address }) {
    const finding = await findFinding(context, address);
    if (finding.withdrawal_reason === reason) return { result: finding, resource: finding.id, writes: [] };
    const step = { status: "withdrawn", withdrawal_reason: reason, ended_at: context.now } as const;
    return { ...advance(context, finding, step), reason };
  },
});
