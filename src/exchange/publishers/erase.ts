import { and, eq, isNotNull, lte, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { after, before, HOUR_MS, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import type { Job } from "../../core/operation.ts";
import { sweep } from "../../core/sweep.ts";
import { deliveries } from "../deliveries/tables.ts";
import { handoffs } from "../handoffs/tables.ts";
import { INTENT_LIFETIME_MS } from "../intents/context.ts";
import type { Suppression } from "../intents/schemas.ts";
import { intents, sessions, withdrawnRequests } from "../intents/tables.ts";

// Shopper content is in these three tables and no other. Deletion, withdrawal and expiry all remove it from here.

function eraseHandoffs(db: Planner, which: SQL | undefined): Write {
  return db
    .update(handoffs)
    .set({ session_hash: null, reporter_hash: "", destination_url: null, product: null })
    .where(which);
}

function eraseReceipts(db: Planner, which: SQL | undefined): Write {
  return db
    .update(deliveries)
    .set({ session_hash: null, receipt: null, order_hash: null, visitor_hash: null })
    .where(which);
}

/** For when no session can be found by its hash any more, and so none could be deleted on request. */
export function eraseEverySession(db: Planner): Write[] {
  return [
    db.delete(intents),
    db.delete(sessions),
    db.delete(withdrawnRequests),
    eraseHandoffs(db, isNotNull(handoffs.session_hash)),
    eraseReceipts(db, isNotNull(deliveries.session_hash)),
  ];
}

function rememberRequests(db: Planner, now: Instant, hash: string): Write {
  const expires_at = after(now, INTENT_LIFETIME_MS);
  const hashesIn = (column: SQLWrapper): SQL =>
    sql`select ${hash}, ${column}, ${expires_at} from ${intents} where ${intents.session_hash} = ${hash}`;
  return db
    .insert(withdrawnRequests)
    .select(sql`${hashesIn(intents.request_hash)} union ${hashesIn(intents.task_hash)}`)
    .onConflictDoUpdate({
      target: [withdrawnRequests.session_hash, withdrawnRequests.hash],
      set: { expires_at },
    });
}

/** Withdrawals may commit out of order, and the later one's time holds. */
function later(column: SQLWrapper, time: Instant): SQL {
  return sql`max(coalesce(${column}, ''), ${time})`;
}

/**
 * Erases a session's words. The shopper's own refusal also closes it. After any other cause it may go on to another
 * task, so what was erased is remembered by hash.
 *
 * Set-based and unguarded, so that it takes whatever a concurrent request has just written and can never lose a race.
 */
export function withdrawSession(
  db: Planner,
  now: Instant,
  hash: string,
  cause: "deletion" | Suppression["reason"],
  turn = 0,
): Write[] {
  const closes = cause === "deletion" || cause === "privacy_signal";
  const times = { updated_at: now, withdrawn_at: now, closed_at: closes ? now : null };
  return [
    closes
      ? db.delete(withdrawnRequests).where(eq(withdrawnRequests.session_hash, hash))
      : rememberRequests(db, now, hash),
    db.delete(intents).where(eq(intents.session_hash, hash)),
    eraseHandoffs(db, eq(handoffs.session_hash, hash)),
    eraseReceipts(db, eq(deliveries.session_hash, hash)),
    db
      .insert(sessions)
      .values({ hash, version: 1, last_turn: turn, ...times })
      .onConflictDoUpdate({
        target: sessions.hash,
        set: {
          intent_id: null,
          last_request_hash: null,
          version: sql`${sessions.version} + 1`,
          last_turn: sql`max(${sessions.last_turn}, ${turn})`,
          updated_at: later(sessions.updated_at, now),
          withdrawn_at: later(sessions.withdrawn_at, now),
          ...(closes && { closed_at: later(sessions.closed_at, now) }),
        },
      }),
  ];
}

export const exchangeExpiry: readonly Job[] = [
  sweep("expireIntents", intents, (now) => lte(intents.expires_at, now)),
  sweep("expireSessions", sessions, (now) => lte(sessions.updated_at, before(now, INTENT_LIFETIME_MS))),
  sweep("expireWithdrawnRequests", withdrawnRequests, (now) => lte(withdrawnRequests.expires_at, now)),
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
  // The address outlasts a deletion, which would otherwise be a way round the click checks.
  sweep(
    "forgetVisitors",
    deliveries,
    (now) => and(isNotNull(deliveries.address_hash), lte(deliveries.created_at, before(now, 24 * HOUR_MS))),
    ({ db }, which) => [db.update(deliveries).set({ address_hash: null }).where(which)],
  ),
];
