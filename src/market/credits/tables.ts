import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { participants } from "../../identity/participants/tables.ts";

export const grants = sqliteTable(
  "credit_grants",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    participant_id: text()
      .notNull()
      .references(() => participants.id),
    invitation_public_id: text().notNull(),
    grant_reference: text().notNull(),
    credit_class: text({ enum: ["promotional"] }).notNull(),
    amount: integer().notNull(),
    reversed_amount: integer().notNull(),
    reason: text().notNull(),
    limits_version: integer().notNull(),
    granted_by: text().notNull(),
    created_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("credit_grants_one_per_reference").on(table.invitation_public_id, table.grant_reference),
    index("credit_grants_by_operator").on(table.granted_by, table.created_at),
  ],
);

export type Grant = Omit<typeof grants.$inferSelect, "seq">;

export const reversals = sqliteTable(
  "credit_reversals",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    grant_id: text()
      .notNull()
      .references(() => grants.id),
    reference: text().notNull(),
    amount: integer().notNull(),
    reason: text().notNull(),
    reversed_by: text().notNull(),
    created_at: text().notNull(),
  },
  (table) => [uniqueIndex("credit_reversals_one_per_reference").on(table.grant_id, table.reference)],
);

export const REVIEW_STATUSES = ["pending", "approved", "declined"] as const;

/** What a seller's application and a request for credits share: each waits for an operator's yes or no. */
export const reviewColumns = () => ({
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  status: text({ enum: REVIEW_STATUSES }).notNull(),
  decline_reason: text(),
  created_at: text().notNull(),
  decided_at: text(),
});

export const creditRequests = sqliteTable(
  "credit_requests",
  {
    ...reviewColumns(),
    participant_id: text()
      .notNull()
      .references(() => participants.id),
    amount: integer().notNull(),
    reason: text().notNull(),
    granted_amount: integer(),
  },
  (table) => [
    uniqueIndex("credit_requests_one_pending").on(table.participant_id).where(sql`status = 'pending'`),
    index("credit_requests_by_participant").on(table.participant_id),
    index("credit_requests_by_status").on(table.status),
  ],
);
