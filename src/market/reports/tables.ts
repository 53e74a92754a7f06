import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Instant } from "../../core/clock.ts";
import { newId } from "../../core/ids.ts";

export const REPORT_REASONS = [
  "scam",
  "counterfeit",
  "prohibited",
  "misleading",
  "spam",
  "abuse",
  "other",
] as const;

export const reports = sqliteTable(
  "reports",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    status: text({ enum: ["open", "closed"] }).notNull(),
    reporter_id: text().notNull(),
    /** Whom it is about. */
    participant_id: text().notNull(),
    offer_id: text().notNull(),
    /** What it shows to operators, beyond the offer. */
    contact_request_id: text(),
    conversation_id: text(),
    reason: text({ enum: REPORT_REASONS }).notNull(),
    detail: text(),
    resolution: text(),
    created_at: text().notNull(),
    closed_at: text(),
  },
  (table) => [
    index("reports_by_status").on(table.status),
    index("reports_by_reporter").on(table.reporter_id, table.created_at),
    index("reports_by_participant").on(table.participant_id),
    index("reports_by_conversation").on(table.conversation_id).where(sql`conversation_id is not null`),
  ],
);

export type Filed = typeof reports.$inferInsert;

export function newReport(now: Instant, terms: Omit<Filed, "id" | "status" | "created_at">): Filed {
  return { ...terms, id: newId("report"), status: "open", created_at: now };
}
