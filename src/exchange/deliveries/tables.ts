import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { members } from "../apps/tables.ts";
import { EDITION_NAMES } from "../editions.ts";

export const deliveries = sqliteTable(
  "deliveries",
  {
    seq: integer().primaryKey(),
    receipt_id: text().notNull().unique(),
    member_id: text()
      .notNull()
      .references(() => members.id),
    /** Null for a test delivery. */
    publisher_id: text(),
    edition: text({ enum: EDITION_NAMES }).notNull(),
    intent_id: text().notNull(),
    task_id: text().notNull(),
    revision: integer().notNull(),
    destination_domain: text().notNull(),
    price_cents: integer().notNull(),
    receipt_sha256: text().notNull(),
    /** The push of its webhook, whose state is part of its status. */
    outbox_id: text(),
    address_hash: text(),
    visitor_hash: text(),
    order_hash: text(),
    verified_at: text(),
    converted: integer({ mode: "boolean" }),
    order_value_cents: integer(),
    created_at: text().notNull(),
    expires_at: text().notNull(),
    session_hash: text(),
    /** The only copy of what was delivered. Null once deleted or expired. */
    receipt: text(),
    /** How its push ended, copied here when the outbox row is pruned. */
    pruned_push: text({ mode: "json" }).$type<{ attempts: number; last_error: string | null }>(),
  },
  (table) => [
    uniqueIndex("deliveries_once_per_revision").on(table.member_id, table.task_id, table.revision),
    index("deliveries_by_member").on(table.member_id, table.created_at),
    index("deliveries_by_session").on(table.session_hash).where(sql`session_hash is not null`),
    index("deliveries_by_expiry").on(table.expires_at).where(sql`receipt is not null`),
    index("deliveries_by_address")
      .on(table.address_hash, table.created_at)
      .where(sql`address_hash is not null`),
    index("deliveries_for_tests").on(table.created_at).where(sql`publisher_id is null`),
    index("deliveries_with_visitors").on(table.created_at).where(sql`address_hash is not null`),
  ],
);

export type Delivery = Omit<typeof deliveries.$inferSelect, "seq">;

export const EVENT_TYPES = ["verified", "applied"] as const;
export const APPLICATIONS = ["none", "agent_context_loaded", "catalog_ranked"] as const;

export const acknowledgments = sqliteTable(
  "delivery_acknowledgments",
  {
    receipt_id: text()
      .notNull()
      .references(() => deliveries.receipt_id),
    application: text({ enum: APPLICATIONS }).notNull(),
    id: text().notNull(),
    event_type: text({ enum: EVENT_TYPES }).notNull(),
    occurred_at: text().notNull(),
    recorded_at: text().notNull(),
  },
  // The application decides the event type, so these two name a logical event.
  (table) => [primaryKey({ columns: [table.receipt_id, table.application] })],
);

export type Acknowledgment = typeof acknowledgments.$inferSelect;
