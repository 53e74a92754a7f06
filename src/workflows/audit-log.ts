import type { SQL } from "drizzle-orm";
import { and, desc, getTableColumns, gte, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven, scalar } from "../core/database/sql.ts";
import { instant, instantInput } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { olderThan, pageFields, pageOf, toPage } from "../core/paging.ts";
import { auditEvents } from "../core/tables.ts";
import { operator } from "../identity/access.ts";
import { apiKeys } from "../identity/keys/tables.ts";
import { invitations } from "../identity/participants/tables.ts";
import { nameOf } from "../identity/principals.ts";
import { conversations } from "../market/conversations/tables.ts";
import { evidence, findings, investigations } from "../market/investigations/tables.ts";
import { offers } from "../market/offers/tables.ts";

const auditEvent = z
  .object({
    id: z.string(),
    occurred_at: instant,
    principal_id: z.string().nullable().meta({ description: "Who. Null for a call that needs no key." }),
    principal_name: z.string().nullable(),
    key_id: z.string().nullable(),
    participant_id: z
      .string()
      .nullable()
      .meta({ description: "The seller or buyer who did it, or had it done to them" }),
    participant_name: z.string().nullable(),
    operation: z.string().meta({ example: "createOffer" }),
    resource_id: z.string(),
    resource_name: z.string().nullable().meta({
      description:
        "An account's name, also for its key or invitation, or an offer's title, also for a case about it",
    }),
    reason: z.string().nullable(),
    request_id: z.string(),
  })
  .meta({ id: "AuditEvent" });

/** Ids are unique across kinds, so at most one of these lookups finds anything. A draft's title is its seller's alone. */
function nameOfResource(): SQL<string | null> {
  const { resource_id: id } = auditEvents;
  const holder = sql`(select ${apiKeys.principal_id} from ${apiKeys} where ${apiKeys.id} = ${id})`;
  const caseOf = (part: typeof evidence | typeof findings): SQL =>
    sql`(select ${part.investigation_id} from ${part} where ${part.id} = ${id})`;
  const investigated = sql`(select ${conversations.offer_id} from ${investigations}
    join ${conversations} on ${conversations.id} = ${investigations.conversation_id}
    where ${investigations.id} = coalesce(${caseOf(evidence)}, ${caseOf(findings)}, ${id}))`;
  return scalar(sql`select coalesce(
    ${nameOf(sql`coalesce(${holder}, ${id})`)},
    (select ${invitations.display_name} from ${invitations} where ${invitations.public_id} = ${id}),
    (select ${offers.title} from ${offers} where ${offers.public_id} = coalesce(${investigated}, ${id}) and ${offers.published_at} is not null))`);
}

export const listAuditEvents = query({
  id: "listAuditEvents",
  method: "GET",
  path: "/api/v1/platform/audit-events",
  tag: "Operators",
  summary: "Read the audit log",
  description: "One row for each committed command, newest first.",
  access: operator("audit:read"),
  input: z.strictObject({
    key_id: z.string().optional().meta({ description: "Only what this key did" }),
    resource_id: z.string().optional().meta({ description: "Only what was done to this resource" }),
    participant_id: z
      .string()
      .optional()
      .meta({ description: "Only what this participant did, or had done to it" }),
    since: instantInput.optional().meta({ description: "At or after this time" }),
    until: instantInput.optional().meta({ description: "Before this time" }),
    ...pageFields,
  }),
  example: {},
  output: pageOf(auditEvent),
  async run({ db }, { key_id, resource_id, participant_id, since, until, cursor, limit }) {
    const { occurred_at, seq } = auditEvents;
    const rows = await db
      .select({
        ...getTableColumns(auditEvents),
        principal_name: nameOf(auditEvents.principal_id),
        participant_name: nameOf(auditEvents.participant_id),
        resource_name: nameOfResource(),
      })
      .from(auditEvents)
      .where(
        and(
          equalsIfGiven(auditEvents.key_id, key_id),
          equalsIfGiven(auditEvents.resource_id, resource_id),
          equalsIfGiven(auditEvents.participant_id, participant_id),
          since ? gte(occurred_at, since) : undefined,
          until ? lt(occurred_at, until) : undefined,
          olderThan(cursor, occurred_at, seq),
        ),
      )
      .orderBy(desc(occurred_at), desc(seq))
      .limit(limit + 1);
    return toPage(rows, limit, (row) => [row.occurred_at, row.seq]);
  },
});
