import { and, eq, isNotNull, lte, type SQL, sql } from "drizzle-orm";
import { before, HOUR_MS, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { type Job, sweep } from "../../core/job.ts";
import { deliveries } from "../deliveries/tables.ts";
import { handoffs } from "../handoffs/tables.ts";
import { INTENT_LIFETIME_MS } from "../intents/context.ts";
import { intents, sessions } from "../intents/tables.ts";

// Shopper content is in these three tables and no other. Deletion, withdrawal and expiry all remove it from here.

function eraseHandoffs(db: Planner, which: SQL | undefined): Write {
  return db
    .update(handoffs)
    .set({ session_hash: null, reporter_hash: "", destination_url: null, product: null })
    .where(which);
}

function eraseReceipts(db: Planner, which: SQL | undefined): Write {
  return db.update(deliveries).set({ session_hash: null, receipt: null }).where(which);
}

/** For when no session can be found by its hash any more, and so none could be deleted on request. */
export function eraseEverySession(db: Planner): Write[] {
  return [
    db.delete(intents),
    db.delete(sessions),
    eraseHandoffs(db, isNotNull(handoffs.session_hash)),
    eraseReceipts(db, isNotNull(deliveries.session_hash)),
  ];
}

/** Set-based and unguarded, so that it takes whatever a rival has just written and can never lose a race. */
export function withdrawSession(db: Planner, now: Instant, hash: string, turn = 0): Write[] {
  const tombstone = { intent_id: null, updated_at: now };
  const raised = {
    version: sql`${sessions.version} + 1`,
    last_turn: sql`max(${sessions.last_turn}, excluded.last_turn)`,
    // Deletions may commit out of order, and the later one's time decides what was under way.
    updated_at: sql`max(${sessions.updated_at}, excluded.updated_at)`,
  };
  return [
    db.delete(intents).where(eq(intents.session_hash, hash)),
    eraseHandoffs(db, eq(handoffs.session_hash, hash)),
    eraseReceipts(db, eq(deliveries.session_hash, hash)),
    db
      .insert(sessions)
      .values({ hash, version: 1, last_turn: turn, ...tombstone })
      .onConflictDoUpdate({ target: sessions.hash, set: { ...tombstone, ...raised } }),
  ];
}

export const exchangeExpiry: readonly Job[] = [
  sweep("expireIntents", intents, (now) => lte(intents.expires_at, now)),
  sweep("expireSessions", sessions, (now) => lte(sessions.updated_at, before(now, INTENT_LIFETIME_MS))),
  sweep(
    "expireHandoffs",
    handoffs,
    (now) => and(isNotNull(handoffs.session_hash), lte(handoffs.content_expires_at, now)),
    ({ db }, which) => [eraseHandoffs(db, which)],
  ),
  sweep(
    "expireReceipts",
    deliveries,
    (now) => and(isNotNull(deliveries.receipt), lte(deliveries.expires_at, now)),
    ({ db }, which) => [eraseReceipts(db, which)],
  ),
  // The click checks look back an hour, and a visitor may come back for a receipt while it lasts.
  sweep(
    "forgetVisitors",
    deliveries,
    (now) => and(isNotNull(deliveries.address_hash), lte(deliveries.created_at, before(now, 24 * HOUR_MS))),
    ({ db }, which) => [db.update(deliveries).set({ address_hash: null, visitor_hash: null }).where(which)],
  ),
  sweep(
    "forgetOrders",
    deliveries,
    (now) => and(isNotNull(deliveries.order_hash), lte(deliveries.created_at, before(now, 24 * HOUR_MS))),
    ({ db }, which) => [db.update(deliveries).set({ order_hash: null }).where(which)],
  ),
];
