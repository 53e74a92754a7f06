import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const OUTBOX_STATUSES = ["pending", "sent", "failed", "cancelled"] as const;

/** Work that leaves the Worker. It names what to send and holds none of it, so deleting the subject is enough. */
export const outbox = sqliteTable(
  "outbox",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    kind: text().notNull(),
    subject_id: text().notNull(),
    /** Who receives it. Cron takes a few items from each partition, so one backlog cannot starve the rest. */
    partition_key: text("lane").notNull(),
    status: text({ enum: OUTBOX_STATUSES }).notNull(),
    attempts: integer().notNull(),
    /** Also the lease: a claim moves it on, so a try that dies is repeated when it passes. */
    due_at: text().notNull(),
    last_error: text(),
    created_at: text().notNull(),
  },
  (table) => [
    index("outbox_due").on(table.due_at).where(sql`status = 'pending'`),
    index("outbox_finished").on(table.due_at).where(sql`status <> 'pending'`),
    index("outbox_by_status").on(table.status),
    index("outbox_by_partition").on(table.partition_key),
  ],
);

export type OutboxItem = typeof outbox.$inferSelect;
