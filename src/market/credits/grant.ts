import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Write } from "../../core/database/batch.ts";
import { label, prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import type { CommandContext } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { operator } from "../../identity/access.ts";
import { findInvitation } from "../../identity/activation/find.ts";
import { NOT_ACTIVATED } from "../../identity/activation/problems.ts";
import { invitationId } from "../../identity/activation/schemas.ts";
import { transfer } from "../../ledger/transfer.ts";
import { creditsOf, PROMOTIONS } from "./accounts.ts";
import { GRANT_LIMITS, readGrantLimits } from "./limits.ts";
import { GRANT_LIMIT_EXCEEDED } from "./problems.ts";
import { grantSchema } from "./schemas.ts";
import { type Grant, grants } from "./tables.ts";

const GRANT_REFERENCE_CONFLICT = problemKind("grant_reference_conflict", 409, "Grant reference in use", {
  advice: "This seller already has a grant with this reference and other terms. Use a new reference.",
});

export const grantCredits = command({
  id: "grantCredits",
  method: "POST",
  path: "/api/v1/platform/credit-grants",
  tag: "Credits",
  summary: "Grant promotional credits to a seller",
  description:
    "At most 1,000 a grant, and 10,000 for each operator in any 24 hours. A seller gets each `grant_reference` once: the same terms again return the first grant.",
  access: operator("credits:grant:promotional"),
  input: z.strictObject({
    invitation_public_id: invitationId,
    amount: z.int().min(1),
    credit_class: z.literal("promotional"),
    grant_reference: label(128),
    reason: prose(1000),
  }),
  example: {
    invitation_public_id: exampleId("invitation"),
    amount: 100,
    credit_class: "promotional",
    grant_reference: "welcome",
    reason: "Pilot seller",
  },
  output: grantSchema,
  statuses: [201, 200],
  readBack: "/api/v1/platform/credit-grants/{id}",
  requiresIdempotencyKey: true,
  problems: ["not_found", NOT_ACTIVATED, GRANT_REFERENCE_CONFLICT, GRANT_LIMIT_EXCEEDED],
  async run(context, terms) {
    const { db } = context;
    const { invitation_public_id, grant_reference, amount, reason } = terms;
    const sameReference = and(
      eq(grants.invitation_public_id, invitation_public_id),
      eq(grants.grant_reference, grant_reference),
    );
    const [{ participant_id }, earlier, limits] = await Promise.all([
      findInvitation(db, "seller", invitation_public_id),
      db.select().from(grants).where(sameReference).get(),
      readGrantLimits(context, amount),
    ]);
    if (!participant_id)
      throw new Problem(NOT_ACTIVATED, { detail: "Credits go to a seller that has activated." });
    if (earlier) {
      const isSame = earlier.amount === amount && earlier.reason === reason;
      if (!isSame) throw new Problem(GRANT_REFERENCE_CONFLICT, { grant_id: earlier.id });
      return { status: 200, result: earlier, resource: earlier.id, writes: [] };
    }
    const { grant, writes } = newGrant(context, { ...terms, participant_id }, limits);
    return { result: grant, resource: grant.id, concerns: participant_id, reason, writes };
  },
});

type Terms = Pick<Grant, "participant_id" | "invitation_public_id" | "grant_reference" | "amount" | "reason">;

/** `limits` is what `readGrantLimits` gave for the amount. */
export function newGrant(
  { db, now, caller }: CommandContext,
  terms: Terms,
  limits: Problem | Write,
): { grant: Grant; writes: Write[] } {
  if (limits instanceof Problem) throw limits;
  const { participant_id, amount } = terms;
  const id = newId("grant");
  const grant: Grant = {
    ...terms,
    id,
    credit_class: "promotional",
    reversed_amount: 0,
    limits_version: GRANT_LIMITS.version,
    granted_by: caller.principalId,
    created_at: now,
  };
  return {
    grant,
    writes: [
      limits,
      db.insert(grants).values(grant),
      ...transfer(db, now, {
        kind: "grant",
        reference: id,
        from: PROMOTIONS,
        to: creditsOf(participant_id),
        amount,
      }),
      emit(now, { type: "credits.granted", to: participant_id, data: { grant_id: id, amount } }),
    ],
  };
}
