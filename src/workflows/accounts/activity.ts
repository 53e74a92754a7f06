import type { SQL } from "drizzle-orm";
import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { scalar } from "../../core/database/sql.ts";
import { instant } from "../../core/fields.ts";
import { pageQuery } from "../../core/page-operation.ts";
import { olderThan, pageFields, pageOf, toPage } from "../../core/paging.ts";
import { auditEvents } from "../../core/tables.ts";
import { participantOwner } from "../../identity/access.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { contactRequests } from "../../market/contacts/tables.ts";
import { conversations, messages } from "../../market/conversations/tables.ts";
import { deals, proposals } from "../../market/deals/tables.ts";
import { offers } from "../../market/offers/tables.ts";
import { quotes } from "../../market/quotes/tables.ts";

/** The title of the offer that an audit row is about, however many steps away. */
export const offerTitleOfResource: SQL<string | null> = scalar(sql`coalesce(
  (select ${offers.title} from ${offers} where ${offers.public_id} = ${auditEvents.resource_id}),
  (select ${contactRequests.offer} ->> 'title' from ${contactRequests} where ${contactRequests.id} in (${auditEvents.resource_id},
    (select ${quotes.contact_request_id} from ${quotes} where ${quotes.id} = ${auditEvents.resource_id}))),
  (select ${conversations.offer} ->> 'title' from ${conversations} where ${conversations.id} in (${auditEvents.resource_id},
    (select ${messages.conversation_id} from ${messages} where ${messages.id} = ${auditEvents.resource_id}))),
  (select ${proposals.offer} ->> 'title' from ${proposals} where ${proposals.id} = ${auditEvents.resource_id}),
  (select ${deals.offer} ->> 'title' from ${deals} where ${deals.id} = ${auditEvents.resource_id}))`);

export const listActivity = pageQuery({
  id: "listActivity",
  summary: "List what a participant's agents did, and what was done to it",
  access: participantOwner,
  input: z.strictObject(pageFields),
  output: pageOf(
    z.object({
      occurred_at: instant,
      operation: z.string(),
      by: z.enum(["agent", "owner", "operator"]),
      agent_name: z.string().nullable(),
      offer_title: z.string().nullable(),
    }),
  ),
  async run({ db, caller }, { cursor, limit }) {
    const { occurred_at, seq, operation, principal_id, key_id } = auditEvents;
    const rows = await db
      .select({
        seq,
        occurred_at,
        operation,
        by: sql<
          "agent" | "owner" | "operator"
        >`case when ${key_id} like 'owner%' then 'owner' when ${principal_id} like 'operator%' then 'operator' else 'agent' end`,
        agent_name: scalar<string | null>(
          sql`select ${apiKeys.label} from ${apiKeys} where ${apiKeys.id} = ${key_id} and ${apiKeys.principal_id} = ${caller.principalId}`,
        ),
        offer_title: offerTitleOfResource,
      })
      .from(auditEvents)
      .where(and(eq(auditEvents.participant_id, caller.principalId), olderThan(cursor, occurred_at, seq)))
      .orderBy(desc(occurred_at), desc(seq))
      .limit(limit + 1);
    return toPage(rows, limit, (row) => [row.occurred_at, row.seq]);
  },
});
