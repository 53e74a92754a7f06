import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const HANDOFF_STATUSES = [
  "delivers_on_click",
  "delivered",
  "test_delivered",
  "not_delivered",
  "delivery_failed",
  "consent_required",
] as const;

export interface Product {
  readonly title?: string;
  readonly price_cents?: number;
  readonly currency?: string;
  readonly brand?: string;
  readonly merchant?: string;
  readonly category?: string;
}

export const handoffs = sqliteTable(
  "handoffs",
  {
    id: text().primaryKey(),
    /** A member id. */
    publisher_id: text().notNull(),
    /** The store that the destination belonged to. Never set in the sandbox. */
    receiver_id: text(),
    /** What the report was answered. It never changes. */
    status: text({ enum: HANDOFF_STATUSES }).notNull(),
    /** `delivered`, or the reason that it never will be. */
    ending: text(),
    /** Reasons already counted, so that a link opened twice counts once. */
    counted: text({ mode: "json" }).$type<string[]>().notNull(),
    intent_id: text().notNull(),
    task_id: text().notNull(),
    revision: integer().notNull(),
    quality: integer().notNull(),
    /** Emptied with the content. */
    reporter_hash: text().notNull(),
    /** Kept after deletion and expiry, so that the link still reaches the store. */
    store_origin: text().notNull(),
    store_host: text().notNull(),
    surface: text(),
    created_at: text().notNull(),
    content_expires_at: text().notNull(),
    session_hash: text(),
    destination_url: text(),
    product: text({ mode: "json" }).$type<Product>(),
  },
  (table) => [
    index("handoffs_by_session").on(table.session_hash).where(sql`session_hash is not null`),
    index("handoffs_by_expiry").on(table.content_expires_at).where(sql`session_hash is not null`),
    index("handoffs_erased").on(table.created_at).where(sql`session_hash is null`),
    index("handoffs_awaiting_click")
      .on(table.publisher_id, table.created_at)
      .where(sql`status = 'delivers_on_click' and ending is null and session_hash is not null`),
  ],
);

export type Handoff = typeof handoffs.$inferSelect;

/** All that is left of a pruned handoff, since its link must always reach the store. */
export const handoffLinks = sqliteTable("handoff_links", {
  id: text().primaryKey(),
  store_origin: text().notNull(),
});
