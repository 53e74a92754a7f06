import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { mandates } from "../../identity/authority/tables.ts";
import { contactRequests } from "../contacts/tables.ts";
import type { OfferSnapshot } from "../offers/snapshot.ts";
import { SIDES } from "../sides.ts";

export const conversations = sqliteTable(
  "conversations",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    contact_request_id: text()
      .notNull()
      .unique()
      .references(() => contactRequests.id),
    quote_id: text().notNull(),
    mandate_id: text()
      .notNull()
      .references(() => mandates.id),
    offer_id: text().notNull(),
    buyer_id: text().notNull(),
    seller_id: text().notNull(),
    status: text({ enum: ["open", "closed"] }).notNull(),
    charged_credits: integer().notNull(),
    buyer_messages: integer().notNull(),
    seller_messages: integer().notNull(),
    closed_by: text({ enum: SIDES }),
    closed_at: text(),
    created_at: text().notNull(),
    offer: text({ mode: "json" }).$type<OfferSnapshot>().notNull(),
  },
  (table) => [
    index("conversations_by_buyer").on(table.buyer_id),
    index("conversations_by_buyer_and_status").on(table.buyer_id, table.status),
    index("conversations_by_seller").on(table.seller_id),
    index("conversations_by_seller_and_status").on(table.seller_id, table.status),
    index("conversations_by_offer").on(table.offer_id),
  ],
);

export type Conversation = Omit<typeof conversations.$inferSelect, "seq"> & { last_sequence: number };

export const AUTHORS = ["agent", "owner"] as const;

export const messages = sqliteTable(
  "messages",
  {
    conversation_id: text()
      .notNull()
      .references(() => conversations.id),
    sequence: integer().notNull(),
    id: text().notNull().unique(),
    sender: text({ enum: SIDES }).notNull(),
    created_at: text().notNull(),
    body: text().notNull(),
    author: text({ enum: AUTHORS }).notNull().default("agent"),
  },
  (table) => [primaryKey({ columns: [table.conversation_id, table.sequence] })],
);

export const OUTCOMES = ["completed", "not_completed", "problem"] as const;

export const outcomes = sqliteTable(
  "conversation_outcomes",
  {
    seq: integer().primaryKey(),
    conversation_id: text()
      .notNull()
      .references(() => conversations.id),
    reported_by: text({ enum: SIDES }).notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    note: text(),
    reported_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("conversation_outcomes_one_per_side").on(table.conversation_id, table.reported_by),
    index("conversation_outcomes_by_outcome").on(table.outcome),
  ],
);
