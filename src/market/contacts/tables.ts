import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Money } from "../../core/money.ts";
import { participants } from "../../identity/participants/tables.ts";
import type { OfferSnapshot } from "../offers/snapshot.ts";
import { offers } from "../offers/tables.ts";

export const REQUEST_STATUSES = ["pending", "opened", "declined", "withdrawn"] as const;

/** A list, not free text, because a decline is free and must not become a way to talk. */
export const DECLINE_REASONS = [
  "not_interested",
  "price_too_low",
  "cannot_ship",
  "offer_unavailable",
  "spam",
  "other",
] as const;

export const contactRequests = sqliteTable(
  "contact_requests",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    offer_id: text()
      .notNull()
      .references(() => offers.public_id),
    buyer_id: text()
      .notNull()
      .references(() => participants.id),
    seller_id: text().notNull(),
    status: text({ enum: REQUEST_STATUSES }).notNull(),
    decline_reason: text({ enum: DECLINE_REASONS }),
    notification_id: text().notNull(),
    conversation_id: text(),
    created_at: text().notNull(),
    updated_at: text().notNull(),
    proposed_price: text({ mode: "json" }).$type<Money>(),
    offer: text({ mode: "json" }).$type<OfferSnapshot>().notNull(),
    message: text().notNull(),
    /** What a seller's discount is measured from. Null on a request from before deals, whose `offer` has the price. */
    asked_prices: text({ mode: "json" }).$type<Money[]>(),
  },
  (table) => [
    uniqueIndex("contact_requests_one_pending")
      .on(table.offer_id, table.buyer_id)
      .where(sql`status = 'pending'`),
    index("contact_requests_by_offer_and_buyer").on(table.offer_id, table.buyer_id),
    index("contact_requests_by_buyer").on(table.buyer_id),
    index("contact_requests_by_buyer_and_status").on(table.buyer_id, table.status),
    index("contact_requests_by_buyer_and_time").on(table.buyer_id, table.created_at),
    index("contact_requests_by_seller").on(table.seller_id),
    index("contact_requests_by_seller_and_status").on(table.seller_id, table.status),
  ],
);

export type ContactRequest = Omit<typeof contactRequests.$inferSelect, "seq">;

/** Written out, not bound, so that SQLite uses the partial index. */
export const isPending = sql`${contactRequests.status} = 'pending'`;

/** Buyers whom a seller takes no requests from. */
export const blocks = sqliteTable(
  "sender_blocks",
  { seller_id: text().notNull(), buyer_id: text().notNull() },
  (table) => [primaryKey({ columns: [table.seller_id, table.buyer_id] })],
);
