import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { label, prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { operator } from "../../identity/access.ts";
import { transfer } from "../../ledger/transfer.ts";
import { creditBalanceOf, creditsOf, PROMOTIONS } from "./accounts.ts";
import { grantId, reversalSchema } from "./schemas.ts";
import { grants, reversals } from "./tables.ts";

const REVERSAL_REFERENCE_CONFLICT = problemKind(
  "reversal_reference_conflict",
  409,
  "Reversal reference in use",
  {
    advice: "This grant already has a reversal with this reference and other terms. Use a new reference.",
  },
);

const REVERSAL_TOO_LARGE = problemKind("reversal_too_large", 422, "Reversal too large", {
  advice: "Reverse at most `reversible_credits`: the lesser of what is unreversed and the seller's balance.",
});

export const reverseGrant = command({
  id: "reverseGrant",
  method: "POST",
  path: "/api/v1/platform/credit-grants/{grant_id}/reversals",
  tag: "Credits",
  summary: "Take back credits of a grant",
  description:
    "Up to the lesser of what is unreversed and the seller's balance. It frees neither the grant's reference nor the daily limit.",
  access: operator("credits:reverse"),
  input: z.strictObject({
    grant_id: grantId,
    amount: z.int().min(1),
    reference: label(128),
    reason: prose(1000),
  }),
  example: { grant_id: exampleId("grant"), amount: 40, reference: "typo", reason: "60 was meant, not 100" },
  output: reversalSchema,
  statuses: [201, 200],
  readBack: "/api/v1/platform/credit-grants/{grant_id}/reversals/{id}",
  requiresIdempotencyKey: true,
  problems: [REVERSAL_REFERENCE_CONFLICT, REVERSAL_TOO_LARGE],
  destructive: true,
  async run({ db, now, caller }, terms) {
    const { grant_id, amount, reference, reason } = terms;
    const isGrant = eq(grants.id, grant_id);
    const [held, earlier] = await Promise.all([
      db
        .select({ grant: grants, balance: creditBalanceOf(grants.participant_id) })
        .from(grants)
        .where(isGrant)
        .get(),
      db
        .select()
        .from(reversals)
        .where(and(eq(reversals.grant_id, grant_id), eq(reversals.reference, reference)))
        .get(),
    ]);
    const { grant, balance } = found(held);
    if (earlier) {
      const isSame = earlier.amount === amount && earlier.reason === reason;
      if (!isSame) throw new Problem(REVERSAL_REFERENCE_CONFLICT, { reversal_id: earlier.id });
      return { status: 200, result: earlier, resource: earlier.id, writes: [] };
    }
    const reversible_credits = Math.min(grant.amount - grant.reversed_amount, balance);
    if (amount > reversible_credits) throw new Problem(REVERSAL_TOO_LARGE, { reversible_credits });

    const id = newId("reversal");
    const reversal = { ...terms, id, reversed_by: caller.principalId, created_at: now };
    const reversed = sql`${grants.reversed_amount} + ${amount}`;
    return {
      result: reversal,
      resource: id,
      concerns: grant.participant_id,
      reason,
      writes: [
        db
          .update(grants)
          .set({ reversed_amount: reversed })
          .where(and(isGrant, sql`${reversed} <= ${grants.amount}`)),
        guardOneChanged(),
        db.insert(reversals).values(reversal),
        ...transfer(db, now, {
          kind: "reversal",
          reference: id,
          from: creditsOf(grant.participant_id),
          to: PROMOTIONS,
          amount,
        }),
        emit(now, { type: "credits.reversed", to: grant.participant_id, data: { grant_id, amount } }),
      ],
    };
  },
});
