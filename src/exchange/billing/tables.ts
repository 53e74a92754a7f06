import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { campaigns } from "../campaigns/tables.ts";
import { deliveries } from "../deliveries/tables.ts";

/** One for each paid delivery. It holds nothing of the shopper, and is kept for good. */
export const charges = sqliteTable(
  "exchange_charges",
  {
    seq: integer().primaryKey(),
    receipt_id: text()
      .notNull()
      .unique()
      .references(() => deliveries.receipt_id),
    handoff_id: text().notNull().unique(),
    receiver_id: text().notNull(),
    publisher_id: text().notNull(),
    campaign_id: text()
      .notNull()
      .references(() => campaigns.id),
    price_cents: integer().notNull(),
    publisher_cents: integer().notNull(),
    /** The store's charges up to and including this one. It is collected once the store has paid that much. */
    cumulative_cents: integer().notNull(),
    created_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("exchange_charges_in_order").on(table.receiver_id, table.cumulative_cents),
    index("exchange_charges_by_receiver").on(table.receiver_id, table.created_at),
    index("exchange_charges_by_publisher").on(table.publisher_id, table.created_at),
  ],
);

/** Money that moved outside Souk. */
export const settlements = sqliteTable(
  "exchange_settlements",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    app_id: text().notNull(),
    kind: text({ enum: ["collection", "payout"] }).notNull(),
    amount_cents: integer().notNull(),
    reference: text().notNull().unique(),
    recorded_by: text().notNull(),
    created_at: text().notNull(),
    reversed_at: text(),
    reversal_reason: text(),
  },
  (table) => [index("exchange_settlements_by_app").on(table.app_id)],
);

export type Settlement = Omit<typeof settlements.$inferSelect, "seq">;
