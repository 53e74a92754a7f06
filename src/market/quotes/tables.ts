import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { contactRequests } from "../contacts/tables.ts";

/** Never changed. A quote's status follows from the clock, the pricing, its offer and its conversation. */
export const quotes = sqliteTable(
  "quotes",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    contact_request_id: text()
      .notNull()
      .references(() => contactRequests.id),
    seller_id: text().notNull(),
    category: text(),
    pricing_version: integer().notNull(),
    opening_credits: integer().notNull(),
    created_at: text().notNull(),
    expires_at: text().notNull(),
  },
  (table) => [
    index("quotes_by_request").on(table.contact_request_id, table.expires_at),
    index("quotes_by_seller").on(table.seller_id),
  ],
);

export type Quote = Omit<typeof quotes.$inferSelect, "seq">;
