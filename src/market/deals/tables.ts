import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Instant } from "../../core/clock.ts";
import type { Money } from "../../core/money.ts";
import { conversations } from "../conversations/tables.ts";
import type { OfferSnapshot } from "../offers/snapshot.ts";
import { SIDES } from "../sides.ts";

export const PROPOSAL_STATUSES = [
  "open",
  "accepted",
  "declined",
  "withdrawn",
  "replaced",
  "expired",
  "ended",
] as const;

export const DEAL_STATUSES = ["held", "completed", "cancelled", "lapsed"] as const;

const terms = () => ({
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  conversation_id: text()
    .notNull()
    .references(() => conversations.id),
  offer_id: text().notNull(),
  buyer_id: text().notNull(),
  seller_id: text().notNull(),
  price: text({ mode: "json" }).$type<Money>().notNull(),
  offer: text({ mode: "json" }).$type<OfferSnapshot>().notNull(),
  created_at: text().notNull(),
});

export const proposals = sqliteTable(
  "proposals",
  {
    ...terms(),
    /** From 1 in its conversation, so that of two racing counters one commits. */
    number: integer().notNull(),
    status: text({ enum: PROPOSAL_STATUSES }).notNull(),
    sender: text({ enum: SIDES }).notNull(),
    hold_until: text(),
    expires_at: text().notNull(),
    note: text(),
  },
  (table) => [
    uniqueIndex("proposals_by_conversation").on(table.conversation_id, table.number),
    index("proposals_open_by_offer").on(table.offer_id).where(sql`status = 'open'`),
    index("proposals_open_by_expiry").on(table.expires_at).where(sql`status = 'open'`),
  ],
);

export type Proposal = Omit<typeof proposals.$inferSelect, "seq">;

/** Written out, not bound, so that SQLite uses the partial indexes. */
export const isOpenProposal = sql`${proposals.status} = 'open'`;

export const deals = sqliteTable(
  "deals",
  {
    ...terms(),
    proposal_id: text().notNull(),
    status: text({ enum: DEAL_STATUSES }).notNull(),
    hold_until: text().notNull(),
    confirmed_at: text(),
    ended_at: text(),
  },
  (table) => [
    uniqueIndex("deals_one_held").on(table.conversation_id).where(sql`status = 'held'`),
    index("deals_held_by_offer").on(table.offer_id, table.hold_until).where(sql`status = 'held'`),
    index("deals_held_by_time").on(table.hold_until).where(sql`status = 'held'`),
    index("deals_by_buyer").on(table.buyer_id),
    index("deals_by_seller").on(table.seller_id),
    index("deals_by_sale").on(table.seller_id, table.ended_at).where(sql`status = 'completed'`),
    index("deals_confirmed_by_seller")
      .on(table.seller_id, table.buyer_id)
      .where(sql`status = 'completed' and confirmed_at is not null`),
    index("deals_confirmed_by_buyer")
      .on(table.buyer_id, table.seller_id)
      .where(sql`status = 'completed' and confirmed_at is not null`),
  ],
);

export type Deal = Omit<typeof deals.$inferSelect, "seq">;

/** Its time may have passed, if cron is late. */
export const isHeld = sql`${deals.status} = 'held'`;

/** Its time is over, though cron may not have said so. */
export function hasLapsed(now: Instant): SQL {
  return sql`${isHeld} and ${deals.hold_until} <= ${now}`;
}

export function isHolding(now: Instant): SQL {
  return sql`${isHeld} and ${deals.hold_until} > ${now}`;
}
