import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { conversationSubject } from "../conversations/subject.ts";
import { conversationId } from "../conversations/views.ts";
import { INVESTIGATION_STATES } from "./tables.ts";

export const INVESTIGATIONS_PATH = "/api/v1/platform/outcome-investigations";
export const INVESTIGATION_PATH = `${INVESTIGATIONS_PATH}/{investigation_id}`;
export const MEMBER_PATH =
  "/api/v1/conversations/{conversation_id}/outcome-investigations/{investigation_id}";

export const investigationId = id("investigation", "The investigation's id");

/** The parameters of those two paths, and their examples. */
export const operatorAddress = { investigation_id: investigationId };
export const memberAddress = { conversation_id: conversationId, ...operatorAddress };
export const operatorExample = { investigation_id: exampleId("investigation") };
export const memberExample = { conversation_id: exampleId("conversation"), ...operatorExample };

export const memberInvestigationSchema = z
  .object({
    id: investigationId,
    conversation_id: conversationId,
    status: z.enum(INVESTIGATION_STATES),
    created_at: instant,
    closed_at: instant.nullable(),
  })
  .meta({
    id: "MemberInvestigation",
    description: "Without the operator or the reason, which could name the other party or repeat its report",
  });

export const investigationSchema = z
  .object({
    ...memberInvestigationSchema.shape,
    reason: z.string(),
    opened_by: z.string().meta({ description: "The operator who opened it" }),
  })
  .meta({ id: "Investigation" });

export const investigationWithSubject = investigationSchema
  .extend({ about: conversationSubject })
  .meta({ id: "InvestigationWithSubject" });
