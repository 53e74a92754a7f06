import { z } from "zod";
import { query } from "../../core/operation.ts";
import { operator, participant } from "../../identity/access.ts";
import { findInvestigation } from "./find.ts";
import {
  INVESTIGATION_PATH,
  investigationWithSubject,
  MEMBER_PATH,
  memberAddress,
  memberExample,
  memberInvestigationSchema,
  operatorAddress,
  operatorExample,
} from "./schemas.ts";

export const getInvestigation = query({
  id: "getInvestigation",
  method: "GET",
  path: INVESTIGATION_PATH,
  tag: "Investigations",
  summary: "Read an investigation",
  description: "With its reason, whom it concerns, and the operator who opened it.",
  access: operator("investigations:read"),
  input: z.strictObject(operatorAddress),
  example: operatorExample,
  output: investigationWithSubject,
  run: findInvestigation,
});

export const getMyInvestigation = query({
  id: "getMyInvestigation",
  method: "GET",
  path: MEMBER_PATH,
  tag: "Investigations",
  summary: "Read an investigation of my conversation",
  description: "While it is open, you may submit evidence.",
  access: participant("conversations:read"),
  input: z.strictObject(memberAddress),
  example: memberExample,
  output: memberInvestigationSchema,
  run: findInvestigation,
});
