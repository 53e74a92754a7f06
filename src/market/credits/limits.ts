import { type SQL, sql } from "drizzle-orm";
import { after, before, DAY_MS, type Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { GRANT_LIMIT_EXCEEDED } from "./problems.ts";
import { grants } from "./tables.ts";

/** Raise `version` with any change, since each grant records it. */
export const GRANT_LIMITS = { version: 1, perGrant: 1000, perOperatorPerDay: 10_000 } as const;

/** The latest of the operator's grants that must leave the rolling day before `amount` more fits. */
function blockingGrant(operatorId: string, amount: number, now: Instant): SQL {
  return sql`
    select created_at from (
      select created_at, sum(amount) over (order by created_at desc, seq desc) as granted_since from ${grants}
      where granted_by = ${operatorId} and created_at > ${before(now, DAY_MS)}
    ) where granted_since + ${amount} > ${GRANT_LIMITS.perOperatorPerDay} order by created_at desc limit 1`;
}

/** Gives the refusal if the amount exceeds a limit, and otherwise the guard that keeps concurrent requests from making it so. */
export async function readGrantLimits(
  { db, now, caller }: CommandContext,
  amount: number,
): Promise<Problem | Write> {
  const { perGrant, perOperatorPerDay } = GRANT_LIMITS;
  if (amount > perGrant) {
    const detail = `One grant may be at most ${perGrant} credits.`;
    return new Problem(GRANT_LIMIT_EXCEEDED, {
      detail,
      limit: "per_grant",
      max_credits: perGrant,
      available_at: null,
    });
  }
  const blocker = blockingGrant(caller.principalId, amount, now);
  const [blocking] = await db.all<{ created_at: Instant }>(blocker);
  if (!blocking) return guard(sql`not exists (${blocker})`);
  const available_at = after(blocking.created_at, DAY_MS);
  const detail = `An operator may grant ${perOperatorPerDay} credits in 24 hours. There is room for this grant at ${available_at}.`;
  return new Problem(GRANT_LIMIT_EXCEEDED, {
    detail,
    limit: "per_operator_per_day",
    max_credits: perOperatorPerDay,
    available_at,
  });
}
