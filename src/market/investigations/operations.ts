import { closeInvestigation } from "./close.ts";
import { addEvidence, submitEvidence } from "./evidence/append.ts";
import { getEvidence, getMyEvidence } from "./evidence/get.ts";
import { listEvidence, listMyEvidence } from "./evidence/list.ts";
import { finalizeFinding } from "./findings/finalize.ts";
import { getFinding } from "./findings/get.ts";
import { listFindings } from "./findings/list.ts";
import { recordFinding } from "./findings/record.ts";
import { supersedeFinding } from "./findings/supersede.ts";
import { withdrawFinding } from "./findings/withdraw.ts";
import { getInvestigation, getMyInvestigation } from "./get.ts";
import { listInvestigations, listMyInvestigations } from "./list.ts";
import { openInvestigation } from "./open.ts";

export const investigationOperations = [
  openInvestigation,
  listInvestigations,
  getInvestigation,
  closeInvestigation,
  listMyInvestigations,
  getMyInvestigation,
  addEvidence,
  listEvidence,
  getEvidence,
  submitEvidence,
  listMyEvidence,
  getMyEvidence,
  recordFinding,
  listFindings,
  getFinding,
  finalizeFinding,
  supersedeFinding,
  withdrawFinding,
];
