import { and, isNotNull, lte } from "drizzle-orm";
import { before, DAY_MS } from "../core/clock.ts";
import { type Job, sweep } from "../core/job.ts";
import { auditEvents, idempotencyRecords } from "../core/tables.ts";
import { approvals } from "../identity/activation/tables.ts";

/** Twelve months, even with a leap day among them. */
const AUDIT_RETENTION_MS = 366 * DAY_MS;

/** Ledger entries, conversations and findings are kept for good. */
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
];
