import { and, eq, sql } from "drizzle-orm";
import { guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { CommandContext, QueryContext } from "../../core/operation.ts";
import { isLive } from "../keys/live.ts";
import { type Mandate, mandates } from "./tables.ts";

/** The calling key's mandates in force, the first to expire first. */
export function findMandates(
  { db, now, caller }: Omit<QueryContext, "request">,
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

export function firstWithRoom(inForce: readonly Mandate[], credits: number): Mandate | undefined {
  return inForce.find(
    (each) =>
      credits <= each.max_credits_per_opening && each.spent_credits + credits <= each.max_total_credits,
  );
}

export function spendUnder({ db, now, caller }: CommandContext, mandate: Mandate, credits: number): Write[] {
  const spent = sql`${mandates.spent_credits} + ${credits}`;
  const hasRoom = sql`${spent} <= ${mandates.max_total_credits}`;
  const usable = and(
    eq(mandates.id, mandate.id),
    eq(mandates.key_id, caller.keyId),
    isLive(mandates, now),
    hasRoom,
  );
  return [db.update(mandates).set({ spent_credits: spent }).where(usable), guardOneChanged()];
}
