import type { SQL, SQLWrapper } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { jsonScalar } from "../../core/database/sql.ts";
import { nameOf } from "../../identity/principals.ts";
import { conversations } from "./tables.ts";

const party = z.object({ id: z.string(), name: z.string() });

export const conversationSubject = z
  .object({
    offer: z.object({ public_id: z.string(), title: z.string().nullable() }),
    seller: party,
    buyer: party,
  })
  .meta({ id: "ConversationSubject", description: "What and whom a conversation concerns, for operators" });

export function subjectOf(conversationId: SQLWrapper): SQL<z.infer<typeof conversationSubject>> {
  const named = (id: SQLWrapper): SQL => sql`json_object('id', ${id}, 'name', ${nameOf(id)})`;
  return jsonScalar(sql`select json_object(
      'offer', json_object('public_id', ${conversations.offer_id}, 'title', ${conversations.offer} ->> 'title'),
      'seller', ${named(conversations.seller_id)}, 'buyer', ${named(conversations.buyer_id)})
    from ${conversations} where ${conversations.id} = ${conversationId}`);
}
