import { and, eq } from "drizzle-orm";
import { guardOneChanged } from "../../../core/database/batch.ts";
import { among } from "../../../core/database/sql.ts";
import { newId } from "../../../core/ids.ts";
import type { CommandContext, Outcome } from "../../../core/operation.ts";
import { invalid, Problem } from "../../../core/problems/problem.ts";
import { findInvestigation, guardOpen } from "../find.ts";
import { FINDING_NOT_CURRENT } from "../problems.ts";
import { evidence, type Finding, findings } from "../tables.ts";

type Content = Pick<Finding, "investigation_id" | "determination" | "statement" | "evidence_ids">;

/** A new draft. Evidence is never removed, so what it cites needs no guard. */
export async function draft(
  context: CommandContext,
  content: Content,
  supersedes: string | null = null,
): Promise<Outcome<Finding>> {
  const { db, now, caller } = context;
  const { investigation_id, evidence_ids } = content;
  const isCited = and(eq(evidence.investigation_id, investigation_id), among(evidence.id, evidence_ids));
  const [investigation, cited] = await Promise.all([
    findInvestigation(context, { investigation_id }),
    db.select({ id: evidence.id }).from(evidence).where(isCited),
  ]);
  const isStillOpen = guardOpen(context, investigation);
  const known = new Set(cited.map(({ id }) => id));
  const issues = evidence_ids.flatMap((id, position) =>
    known.has(id)
      ? []
      : { path: `evidence_ids.${position}`, message: "Is not evidence of this investigation" },
  );
  if (issues.length > 0) throw invalid(...issues);

  const finding: Finding = {
    ...content,
    id: newId("finding"),
    status: "draft",
    evidence_ids: [...new Set(evidence_ids)],
    recorded_by: caller.principalId,
    supersedes,
    superseded_by: null,
    withdrawal_reason: null,
    created_at: now,
    finalized_at: null,
    ended_at: null,
  };
  return {
    result: finding,
    resource: finding.id,
    writes: [isStillOpen, db.insert(findings).values(finding)],
  };
}

type Step = Pick<Finding, "status"> &
  Partial<Pick<Finding, "finalized_at" | "ended_at" | "superseded_by" | "withdrawal_reason">>;

/** Moves a standing finding on, unless a concurrent request moved it first. No step can touch its content. */
export function advance({ db }: CommandContext, finding: Finding, step: Step): Outcome<Finding> {
  const { id, status, superseded_by } = finding;
  if (finding.ended_at) throw new Problem(FINDING_NOT_CURRENT, { finding_status: status, superseded_by });
  const asRead = and(eq(findings.id, id), eq(findings.status, status));
  return {
    result: { ...finding, ...step },
    resource: id,
    writes: [db.update(findings).set(step).where(asRead), guardOneChanged()],
  };
}
