import { z } from "zod";
import { type QueryContext, query } from "../../../core/operation.ts";
import { type Page, type PageRequest, pageFields, pageOf, readPage } from "../../../core/paging.ts";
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
import { evidenceSchema } from "./schemas.ts";
import { isVisibleTo } from "./visibility.ts";

async function readEvidence(context: QueryContext, input: Address & PageRequest): Promise<Page<Evidence>> {
  const select = context.db.select().from(evidence);
  const where = isVisibleTo(context.caller, input);
  const [page] = await Promise.all([
    readPage({ select, seq: evidence.seq, where, oldestFirst: true }, input),
    findInvestigation(context, input),
  ]);
  return page;
}

export const listEvidence = query({
  id: "listEvidence",
  method: "GET",
  path: `${INVESTIGATION_PATH}/evidence`,
  tag: "Investigations",
  summary: "List an investigation's evidence",
  description: "From operators and both members, oldest first.",
  access: operator("investigations:read"),
  input: z.strictObject({ ...operatorAddress, ...pageFields }),
  example: operatorExample,
  output: pageOf(evidenceSchema),
  run: readEvidence,
});

export const listMyEvidence = query({
  id: "listMyEvidence",
  method: "GET",
  path: `${MEMBER_PATH}/evidence`,
  tag: "Investigations",
  summary: "List the evidence that I submitted",
  description: "Oldest first, and nobody else's.",
  access: participant("conversations:read"),
  input: z.strictObject({ ...memberAddress, ...pageFields }),
  example: memberExample,
  output: pageOf(evidenceSchema),
  run: readEvidence,
});
