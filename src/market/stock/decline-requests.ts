import { eq, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { declinePending } from "../contacts/end-many.ts";
import { contactRequests } from "../contacts/tables.ts";
import { conversations } from "../conversations/tables.ts";
import { endHolds, endProposals } from "../deals/ending.ts";
import { deals, proposals } from "../deals/tables.ts";

/** When an offer is gone: ends what waits on it, and tells the buyers in its open conversations. */
export function declineRequests(
  { db, now }: CommandContext,
  public_id: string,
  offer_status: "sold" | "withdrawn",
  /** The conversation in which it was sold. */
  except = "",
): Write[] {
  return [
    ...declinePending(db, now, eq(contactRequests.offer_id, public_id)),
    ...endProposals(now, eq(proposals.offer_id, public_id), "ended"),
    ...(offer_status === "withdrawn" ? endHolds(now, eq(deals.offer_id, public_id), "cancelled") : []),
    emit(now, {
      type: "conversation.offer_unavailable",
      to: conversations.buyer_id,
      data: { conversation_id: conversations.id, public_id, offer_status },
      each: sql`from ${conversations} where ${conversations.offer_id} = ${public_id} and ${conversations.status} = 'open' and ${conversations.id} <> ${except}`,
    }),
  ];
}
