import { type SQL, sql } from "drizzle-orm";
import { before, elapsedMs, HOUR_MS, type Instant, MINUTE_MS } from "../../core/clock.ts";
import { type Handoff, handoffs } from "./tables.ts";

const CLICK_WINDOW_MS = HOUR_MS;
/** A store should not pay for a receipt that expires before it can use it. */
const LEAST_RECEIPT_LIFE_MS = 10 * MINUTE_MS;

export function hasExpired(
  { created_at, content_expires_at }: Pick<Handoff, "created_at" | "content_expires_at">,
  now: Instant,
): boolean {
  return (
    elapsedMs(created_at, now) > CLICK_WINDOW_MS || elapsedMs(now, content_expires_at) < LEAST_RECEIPT_LIFE_MS
  );
}

/** Written out, not bound, so that SQLite uses the partial index. */
export const isOpen: SQL = sql`${handoffs.status} = 'delivers_on_click' and ${handoffs.ending} is null and ${handoffs.session_hash} is not null`;

export function isAwaitingClick(publisherId: string, now: Instant): SQL {
  return sql`${handoffs.publisher_id} = ${publisherId} and ${handoffs.created_at} >= ${before(now, CLICK_WINDOW_MS)} and ${isOpen}`;
}
