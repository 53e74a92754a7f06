import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { emit } from "../../events/emit.ts";
import type { ContactRequest } from "./tables.ts";
import { contactRequests, isPending } from "./tables.ts";

// For requests that end because of something else, such as a sale or a suspension.

export function declinePending(
  db: Planner,
  now: Instant,
  which: SQL,
  reason: ContactRequest["decline_reason"] = "offer_unavailable",
): Write[] {
  const waiting = sql`${which} and ${isPending}`;
  return [
    emit(now, {
      type: "contact_request.declined",
      to: contactRequests.buyer_id,
      data: { contact_request_id: contactRequests.id, public_id: contactRequests.offer_id, reason },
      each: sql`from ${contactRequests} where ${waiting}`,
    }),
    db
      .update(contactRequests)
      .set({ status: "declined", decline_reason: reason, updated_at: now })
      .where(waiting),
  ];
}

export function withdrawPending(db: Planner, now: Instant, which: SQL): Write[] {
  const waiting = sql`${which} and ${isPending}`;
  return [
    emit(now, {
      type: "contact_request.withdrawn",
      to: contactRequests.seller_id,
      data: { contact_request_id: contactRequests.id, public_id: contactRequests.offer_id },
      each: sql`from ${contactRequests} where ${waiting}`,
    }),
    db.update(contactRequests).set({ status: "withdrawn", updated_at: now }).where(waiting),
  ];
}
