import { and, eq, sql } from "drizzle-orm";
import { guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { operatorCall } from "../access.ts";
import { isLive } from "../keys/live.ts";
import { MANDATE_EXCEEDED, MANDATE_REQUIRED } from "./problems.ts";
import { type Mandate, mandates } from "./tables.ts";

/** The calling key's mandates in force, the first to expire first. */
export function findMandates(
  { db, now, caller }: CommandContext,
  mandateId: string | undefined,
): Promise<Mandate[]> {
  return db
    .select()
    .from(mandates)
    .where(
      and(
        eq(mandates.key_id, caller.keyId),
        isLive(mandates, now),
        mandateId === undefined ? undefined : eq(mandates.id, mandateId),
      ),
    )
    .orderBy(sql`${mandates.expires_at} nulls last`, mandates.seq);
}

/** Spends under the first mandate with room, or says what to ask the owner for. */
export function spendUnder(
  { db, now, caller, config }: CommandContext,
  inForce: readonly Mandate[],
  credits: number,
): { mandateId: string; writes: Write[] } {
  const mandate = inForce.find(
    (each) =>
      credits <= each.max_credits_per_opening && each.spent_credits + credits <= each.max_total_credits,
  );
  if (!mandate) {
    const least = { key_id: caller.keyId, max_credits_per_opening: credits, max_total_credits: credits };
    throw new Problem(inForce.length > 0 ? MANDATE_EXCEEDED : MANDATE_REQUIRED, {
      required_credits: credits,
      ask_owner_for: { mandate: operatorCall(config.origin, "mandates", least) },
    });
  }
  const spent = sql`${mandates.spent_credits} + ${credits}`;
  const hasRoom = sql`${spent} <= ${mandates.max_total_credits}`;
  const usable = and(
    eq(mandates.id, mandate.id),
    eq(mandates.key_id, caller.keyId),
    isLive(mandates, now),
    hasRoom,
  );
  return {
    mandateId: mandate.id,
    writes: [db.update(mandates).set({ spent_credits: spent }).where(usable), guardOneChanged()],
  };
}
