import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { participants } from "../../identity/participants/tables.ts";
import { contactRequests } from "../contacts/tables.ts";

/** Written once, with its contact request, and never signed again. */
export const notifications = sqliteTable(
  "notifications",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    seller_id: text().notNull(),
    contact_request_id: text()
      .notNull()
      .references(() => contactRequests.id),
    created_at: text().notNull(),
    expires_at: text().notNull(),
    artifact: text().notNull(),
  },
  (table) => [index("notifications_by_seller").on(table.seller_id)],
);

/** Only a notification that was queued for e-mail has one. */
export const deliveries = sqliteTable(
  "notification_deliveries",
  {
    notification_id: text()
      .primaryKey()
      .references(() => notifications.id),
    first_resolved_at: text(),
    /** The outbox partition of its address, until it has been mailed. */
    waiting_in: text(),
  },
  (table) => [
    index("notification_deliveries_waiting").on(table.waiting_in).where(sql`waiting_in is not null`),
  ],
);

/** A seller with no row is unverified. The address itself stays on the invitation. */
export const emailConsents = sqliteTable("email_consents", {
  seller_id: text()
    .primaryKey()
    .references(() => participants.id),
  status: text({ enum: ["verified", "disabled"] }).notNull(),
  updated_at: text().notNull(),
});

export const emailLinks = sqliteTable(
  "email_links",
  {
    id: text().primaryKey(),
    seller_id: text()
      .notNull()
      .references(() => participants.id),
    /** Erased when the link is spent. The row stays until it expires, to count towards the daily limit. */
    token_hash: text().unique(),
    expires_at: text().notNull(),
  },
  (table) => [
    index("email_links_by_seller").on(table.seller_id, table.expires_at),
    index("email_links_by_expiry").on(table.expires_at),
  ],
);
