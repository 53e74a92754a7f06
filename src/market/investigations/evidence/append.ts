import { count, lt } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../../core/database/batch.ts";
import { scalar } from "../../../core/database/sql.ts";
import { newId } from "../../../core/ids.ts";
import { type CommandContext, command, type Outcome } from "../../../core/operation.ts";
import { Problem, problemKind } from "../../../core/problems/problem.ts";
import { operator, participant } from "../../../identity/access.ts";
import { sideOf } from "../../sides.ts";
import { type Address, findInvestigation, guardOpen } from "../find.ts";
import { INVESTIGATION_CLOSED } from "../problems.ts";
import {
  INVESTIGATION_PATH,
  MEMBER_PATH,
  memberAddress,
  memberExample,
  operatorAddress,
  operatorExample,
} from "../schemas.ts";
import { type Evidence, evidence } from "../tables.ts";
import { evidenceFields, evidenceSchema } from "./schemas.ts";
import { isVisibleTo } from "./visibility.ts";

const EVIDENCE_LIMIT_REACHED = problemKind("evidence_limit_reached", 409, "Too much evidence", {
  advice: "You have made the `max_submissions` that one member may make to an investigation.",
});

const MAX_SUBMISSIONS_PER_MEMBER = 100;

async function append(
  context: CommandContext,
  input: Address & Pick<Evidence, "content" | "references">,
  source: Evidence["source"],
): Promise<Outcome<Evidence>> {
  const isStillOpen = guardOpen(context, await findInvestigation(context, input));
  const item: Evidence = {
    id: newId("evidence"),
    investigation_id: input.investigation_id,
    source,
    submitted_by: context.caller.principalId,
    content: input.content,
    references: input.references,
    created_at: context.now,
  };
  return { result: item, resource: item.id, writes: [isStillOpen, context.db.insert(evidence).values(item)] };
}

export const addEvidence = command({
  id: "addEvidence",
  method: "POST",
  path: `${INVESTIGATION_PATH}/evidence`,
  tag: "Investigations",
  summary: "Add an operator's evidence",
  description: "It cannot be changed or removed. The conversation's members do not see it.",
  access: operator("evidence:write"),
  input: z.strictObject({ ...operatorAddress, ...evidenceFields }),
  example: { ...operatorExample, content: "The carrier's record shows a delivery on 12 January." },
  output: evidenceSchema,
  statuses: [201],
  readBack: `${INVESTIGATION_PATH}/evidence/{id}`,
  problems: [INVESTIGATION_CLOSED],
  run: (context, input) => append(context, input, "operator"),
});

export const submitEvidence = command({
  id: "submitEvidence",
  method: "POST",
  path: `${MEMBER_PATH}/evidence`,
  tag: "Investigations",
  summary: "Submit evidence about my conversation",
  description: `It cannot be changed or removed. Operators see it and the other side does not. Each member may submit ${MAX_SUBMISSIONS_PER_MEMBER}.`,
  access: participant("evidence:write"),
  input: z.strictObject({ ...memberAddress, ...evidenceFields }),
  example: { ...memberExample, content: "The parcel held the watch but not its papers." },
  output: evidenceSchema,
  statuses: [201],
  readBack: `${MEMBER_PATH}/evidence/{id}`,
  problems: [INVESTIGATION_CLOSED, EVIDENCE_LIMIT_REACHED],
  async run(context, input) {
    const { db, caller } = context;
    const outcome = await append(context, input, sideOf(caller));
    const submitted = db.select({ rows: count() }).from(evidence).where(isVisibleTo(caller, input));
    const hasRoom = guard(
      lt(scalar(submitted), MAX_SUBMISSIONS_PER_MEMBER),
      new Problem(EVIDENCE_LIMIT_REACHED, { max_submissions: MAX_SUBMISSIONS_PER_MEMBER }),
    );
    return { ...outcome, writes: [hasRoom, ...outcome.writes] };
  },
});
