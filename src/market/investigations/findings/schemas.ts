import { z } from "zod";
import { id, instant, prose } from "../../../core/fields.ts";
import { exampleId } from "../../../core/ids.ts";
import { evidenceId } from "../evidence/schemas.ts";
import { INVESTIGATION_PATH, investigationId, operatorAddress, operatorExample } from "../schemas.ts";
import { DETERMINATIONS, FINDING_STATES } from "../tables.ts";

const MAX_CITATIONS = 100;

export const FINDINGS_PATH = `${INVESTIGATION_PATH}/findings`;
export const FINDING_PATH = `${FINDINGS_PATH}/{finding_id}`;

const findingId = id("finding", "The finding's id");

export const findingAddress = { ...operatorAddress, finding_id: findingId };
export const findingExample = { ...operatorExample, finding_id: exampleId("finding") };

export const findingFields = {
  determination: z.enum(DETERMINATIONS),
  statement: prose(4000),
  evidence_ids: z
    .array(evidenceId)
    .max(MAX_CITATIONS)
    .default([])
    .meta({ description: "Evidence of this same investigation" }),
};

export const findingSchema = z
  .object({
    id: findingId,
    investigation_id: investigationId,
    status: z.enum(FINDING_STATES),
    determination: z.enum(DETERMINATIONS),
    statement: z.string(),
    evidence_ids: z.array(evidenceId),
    recorded_by: z.string().meta({ description: "The operator who recorded it" }),
    supersedes: z.string().nullable().meta({ description: "The finding that it replaced" }),
    superseded_by: z.string().nullable().meta({ description: "The finding that replaced it" }),
    withdrawal_reason: z.string().nullable(),
    created_at: instant,
    finalized_at: instant.nullable(),
    ended_at: instant.nullable().meta({ description: "When it was superseded or withdrawn" }),
  })
  .meta({
    id: "Finding",
    description: "What the evidence supports. It establishes no wrongdoing and has no consequence.",
  });
