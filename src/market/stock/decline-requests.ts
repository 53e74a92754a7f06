import { sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { contactRequests, isPending } from "../contacts/tables.ts";
import { conversations } from "../conversations/tables.ts";

/** When an offer is gone: declines its pending requests and tells the buyers in its open conversations. */
export function declineRequests(
  { db, now }: CommandContext,
  public_id: string,
  offer_status: "sold" | "withdrawn",
): Write[] {
  const waiting = sql`${contactRequests.offer_id} = ${public_id} and ${isPending}`;
  const reason = "offer_unavailable";
  return [
    emit(now, {
      type: "contact_request.declined",
      to: contactRequests.buyer_id,
      data: { contact_request_id: contactRequests.id, public_id, reason },
      each: sql`from ${contactRequests} where ${waiting}`,
    }),
    db
      .update(contactRequests)
      .set({ status: "declined", decline_reason: reason, updated_at: now })
      .where(waiting),
    emit(now, {
      type: "conversation.offer_unavailable",
      to: conversations.buyer_id,
      data: { conversation_id: conversations.id, public_id, offer_status },
      each: sql`from ${conversations} where ${conversations.offer_id} = ${public_id} and ${conversations.status} = 'open'`,
    }),
  ];
}
