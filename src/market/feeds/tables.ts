import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { participants } from "../../identity/participants/tables.ts";
import type { NumberedDraft } from "../import/batches.ts";
import type { Validators } from "../import/download.ts";
import { type FeedOptions, type Report, RUN_STATUSES } from "./schemas.ts";

export const feeds = sqliteTable(
  "feeds",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    seller_id: text()
      .notNull()
      .references(() => participants.id),
    /** The line of keys on whose authority it runs. */
    key_line: text().notNull(),
    origin: text().notNull(),
    /** Encrypted, since any part of it may be a credential. */
    sealed_url: text().notNull(),
    every_hours: integer().notNull(),
    options: text({ mode: "json" }).$type<FeedOptions>().notNull(),
    /** Of the file that was last applied, and when it was read. */
    validators: text({ mode: "json" }).$type<Validators>(),
    synced_at: text(),
    next_run_at: text().notNull(),
    version: integer().notNull(),
    created_at: text().notNull(),
  },
  (table) => [index("feeds_by_seller").on(table.seller_id), index("feeds_by_next_run").on(table.next_run_at)],
);

export type Feed = Omit<typeof feeds.$inferSelect, "seq">;

export const feedRuns = sqliteTable(
  "feed_runs",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    feed_id: text()
      .notNull()
      .references(() => feeds.id),
    status: text({ enum: RUN_STATUSES }).notNull(),
    /** When its next step may be taken, which is later while someone reads its file. Null if it has none. */
    due_at: text(),
    /** Rises with each change, so that of two who take the same step only one commits. */
    step: integer().notNull(),
    /** How often its file has been asked for. */
    attempts: integer().notNull(),
    validators: text({ mode: "json" }).$type<Validators>(),
    report: text({ mode: "json" }).$type<Report>().notNull(),
    created_at: text().notNull(),
    finished_at: text(),
  },
  (table) => [
    index("feed_runs_by_feed").on(table.feed_id),
    uniqueIndex("feed_runs_one_under_way").on(table.feed_id).where(sql`due_at is not null`),
  ],
);

export type FeedRun = Omit<typeof feedRuns.$inferSelect, "seq">;

/** Rows of the file, or the SKUs of offers that it no longer lists. */
export type PageContent = { readonly drafts: NumberedDraft[] } | { readonly unlisted: string[] };

/** What a run has read and not yet applied. Each page is one batch. */
export const feedPages = sqliteTable(
  "feed_pages",
  {
    feed_id: text()
      .notNull()
      .references(() => feeds.id),
    number: integer().notNull(),
    content: text({ mode: "json" }).$type<PageContent>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.feed_id, table.number] })],
);
