import { and, desc, eq, gt, notExists } from "drizzle-orm";
import { before, DAY_MS, elapsedMs, SECOND_MS } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { CONTACT_LIMIT_REACHED } from "../contacts/problems.ts";
import { contactRequests } from "../contacts/tables.ts";

const MAX_REQUESTS_PER_DAY = 50;

/** Gives the refusal if the buyer's last 24 hours are full, and otherwise the guard that keeps them from overfilling. */
export async function readDailyLimit({ db, now, caller }: CommandContext): Promise<Problem | Write> {
  const windowStart = before(now, DAY_MS);
  const lastAllowed = db
    .select({ created_at: contactRequests.created_at })
    .from(contactRequests)
    .where(and(eq(contactRequests.buyer_id, caller.principalId), gt(contactRequests.created_at, windowStart)))
    .orderBy(desc(contactRequests.created_at))
    .limit(1)
    .offset(MAX_REQUESTS_PER_DAY - 1);
  const blocking = await lastAllowed.get();
  if (!blocking) return guard(notExists(lastAllowed));
  return new Problem(CONTACT_LIMIT_REACHED, {
    retry_after: Math.ceil(elapsedMs(windowStart, blocking.created_at) / SECOND_MS),
  });
}
