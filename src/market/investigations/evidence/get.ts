import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../../core/ids.ts";
import { type QueryContext, query } from "../../../core/operation.ts";
import { found } from "../../../core/problems/problem.ts";
import { operator, participant } from "../../../identity/access.ts";
import { type Address, findInvestigation } from "../find.ts";
import {
  INVESTIGATION_PATH,
  MEMBER_PATH,
  memberAddress,
  memberExample,
  operatorAddress,
  operatorExample,
} from "../schemas.ts";
import { type Evidence, evidence } from "../tables.ts";
import { evidenceId, evidenceSchema } from "./schemas.ts";
import { isVisibleTo } from "./visibility.ts";

async function findEvidence(
  context: QueryContext,
  input: Address & { evidence_id: string },
): Promise<Evidence> {
  const where = and(eq(evidence.id, input.evidence_id), isVisibleTo(context.caller, input));
  const [item] = await Promise.all([
    context.db.select().from(evidence).where(where).get(),
    findInvestigation(context, input),
  ]);
  return found(item);
}

export const getEvidence = query({
  id: "getEvidence",
  method: "GET",
  path: `${INVESTIGATION_PATH}/evidence/{evidence_id}`,
  tag: "Investigations",
  summary: "Read one piece of evidence",
  description: "From an operator or from either member.",
  access: operator("investigations:read"),
  input: z.strictObject({ ...operatorAddress, evidence_id: evidenceId }),
  example: { ...operatorExample, evidence_id: exampleId("evidence") },
  output: evidenceSchema,
  run: findEvidence,
});

export const getMyEvidence = query({
  id: "getMyEvidence",
  method: "GET",
  path: `${MEMBER_PATH}/evidence/{evidence_id}`,
  tag: "Investigations",
  summary: "Read evidence that I submitted",
  description: "Anyone else's is a 404.",
  access: participant("conversations:read"),
  input: z.strictObject({ ...memberAddress, evidence_id: evidenceId }),
  example: { ...memberExample, evidence_id: exampleId("evidence") },
  output: evidenceSchema,
  run: findEvidence,
});
