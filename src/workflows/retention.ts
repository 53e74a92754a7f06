import { and, isNotNull, lte, sql } from "drizzle-orm";
import { before, DAY_MS } from "../core/clock.ts";
import type { Job } from "../core/operation.ts";
import { sweep } from "../core/sweep.ts";
import { auditEvents, idempotencyRecords } from "../core/tables.ts";
import { pruneEvents } from "../events/prune.ts";
import { deliveries } from "../exchange/deliveries/tables.ts";
import { approvals } from "../identity/activation/tables.ts";
import { passports } from "../identity/passports/tables.ts";
import { conversations } from "../market/conversations/tables.ts";
import { quotes } from "../market/quotes/tables.ts";
import { outbox } from "../outbox/tables.ts";
import { pruneExchange } from "./prune-exchange.ts";
import { pruneKeys } from "./prune-keys.ts";
import { rollingSweep } from "./rolling-sweep.ts";

/** Twelve months, even with a leap day among them. */
const AUDIT_RETENTION_MS = 366 * DAY_MS;
const OUTBOX_RETENTION_MS = 30 * DAY_MS;
const UNUSED_QUOTE_RETENTION_MS = 90 * DAY_MS;

/** `docs/operations.md` gives each table's bound, or the reason that it has none. */
export const retention: readonly Job[] = [
  sweep("dropIdempotencyRecords", idempotencyRecords, (now) => lte(idempotencyRecords.expires_at, now)),
  sweep("dropAuditEvents", auditEvents, (now) =>
    lte(auditEvents.occurred_at, before(now, AUDIT_RETENTION_MS)),
  ),
  // The approval itself stays, as the record of what the owner agreed to.
  sweep(
    "eraseSpentTokens",
    approvals,
    (now) => and(isNotNull(approvals.token_hash), lte(approvals.expires_at, now)),
    ({ db }, which) => [
      db.update(approvals).set({ token_hash: null, client_binding_hash: null }).where(which),
    ],
  ),
  sweep(
    "pruneOutbox",
    outbox,
    (now) => sql`${outbox.status} <> 'pending' and ${outbox.due_at} <= ${before(now, OUTBOX_RETENTION_MS)}`,
    ({ db }, which) => [
      sql`update ${deliveries} set pruned_push = json_object('attempts', push.attempts, 'last_error', push.last_error)
        from (select * from ${outbox} where ${which}) as push
        where ${deliveries.receipt_id} = push.subject_id and ${deliveries.outbox_id} = push.id`,
      db.delete(outbox).where(which),
    ],
  ),
  // The limit on enrollments looks back a day.
  rollingSweep(
    "forgetEnrollmentAddresses",
    passports,
    (now) => sql`${passports.address_hash} <> '' and +${passports.created_at} <= ${before(now, DAY_MS)}`,
    ({ db }, which) => [db.update(passports).set({ address_hash: "" }).where(which)],
  ),
  rollingSweep(
    "pruneUnusedQuotes",
    quotes,
    (now) => sql`${quotes.expires_at} <= ${before(now, UNUSED_QUOTE_RETENTION_MS)} and not exists (
      select 1 from ${conversations}
      where ${conversations.contact_request_id} = ${quotes.contact_request_id} and ${conversations.quote_id} = ${quotes.id})`,
  ),
  pruneEvents,
  pruneKeys,
  ...pruneExchange,
];
