import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Money } from "../../core/money.ts";
import { participants } from "../../identity/participants/tables.ts";
import type { Attributes } from "../categories/attributes.ts";
import { CONDITIONS, STATUSES } from "./fields.ts";

/** A search position has 23 bits for `seq`: 8 million offers, which is more than one D1 database holds. */
export const OFFER_SEQ_BITS = 23;

/** Each facet's value, as the key that filters compare and as the label that people read. */
export type Facets = Record<string, [key: string, label: string]>;

export const SEARCH_COLUMNS = ["codes", "brand", "model", "attributes", "title", "rest", "tags"] as const;

export type SearchColumn = (typeof SEARCH_COLUMNS)[number];

export interface SearchDocument extends Record<SearchColumn, string> {
  /** What it adds to the vocabulary, and under which category. */
  readonly terms: readonly string[];
  readonly defined_category: string;
}

export const offers = sqliteTable(
  "offers",
  {
    seq: integer().primaryKey(),
    public_id: text().notNull().unique(),
    seller_id: text()
      .notNull()
      .references(() => participants.id),
    sku: text(),
    status: text({ enum: STATUSES }).notNull(),
    /** A batch undoes only its own pause, and a restoration only that of the takedown. */
    paused_by: text({ enum: ["hand", "batch", "takedown"] }),
    takedown_reason: text(),
    version: integer().notNull(),
    created_at: text().notNull(),
    updated_at: text().notNull(),
    published_at: text(),
    expires_at: text(),
    /** The date that the seller set, which publishing does not move. */
    chosen_expiry: text(),
    /** The expiry that the event feed has warned of. */
    warned_of_expiry: text(),
    facets: text({ mode: "json" }).$type<Facets>().notNull(),
    category: text(),
    title: text(),
    brand: text(),
    model: text(),
    reference: text(),
    condition: text({ enum: CONDITIONS }),
    price_minor: integer(),
    currency: text(),
    country: text(),
    region: text(),
    locality: text(),
    attributes: text({ mode: "json" }).$type<Attributes>().notNull(),
    images: text({ mode: "json" }).$type<string[]>().notNull(),
    description: text(),
    search_document: text({ mode: "json" }).$type<SearchDocument>().notNull(),
    /** What the title says of the attributes that the seller left blank. */
    inferred_attributes: text({ mode: "json" }).$type<Attributes>().notNull().default({}),
    taken_down_at: text(),
    /** Both are set while `price_minor` is a sale price. */
    sale_ends_at: text(),
    regular_price_minor: integer(),
    /** The feed that last listed it, which may since have been deleted. */
    feed_id: text(),
    /** How many are not yet sold, held ones included. */
    quantity: integer().notNull().default(1),
    /** What the last batch said it was. One that says the same again undoes no sale. */
    stated_quantity: integer(),
    /** Set while holds take all of it, to when the first one comes free. Only `updateHolds` writes it. */
    held_until: text(),
    /** The highest in each currency that it has had since its owner last let them go. */
    former_prices: text({ mode: "json" }).$type<Money[]>(),
  },
  (table) => [
    uniqueIndex("offers_one_per_sku").on(table.seller_id, table.sku).where(sql`status <> 'withdrawn'`),
    index("offers_withdrawn_by_sku").on(table.seller_id, table.sku).where(sql`status = 'withdrawn'`),
    index("offers_by_seller").on(table.seller_id),
    index("offers_by_seller_and_status").on(table.seller_id, table.status),
    index("offers_active_by_expiry").on(table.expires_at).where(sql`status = 'active'`),
    index("offers_unwarned_by_expiry")
      .on(table.expires_at)
      .where(sql`status = 'active' and warned_of_expiry is not expires_at`),
    index("offers_taken_down").on(table.taken_down_at).where(sql`taken_down_at is not null`),
    index("offers_held").on(table.held_until).where(sql`held_until is not null`),
    index("offers_by_sale_end").on(table.sale_ends_at).where(sql`sale_ends_at is not null`),
    check("offers_seq_fits_a_position", sql.raw(`seq < ${2 ** OFFER_SEQ_BITS}`)),
    check("offers_price_is_whole", sql`typeof(price_minor) in ('integer', 'null')`),
  ],
);

/** Sellers whose offers are still leaving the indexes after a suspension, or returning after one. */
export const sellerRelistings = sqliteTable("seller_relistings", {
  seller_id: text().primaryKey(),
  /** Those of their offers up to this `seq` are listed, and no others, whatever the seller's status. */
  listed_through: integer().notNull(),
});

/** An offer as the rules see it, without what is kept for search and cron. */
export type Offer = Omit<
  typeof offers.$inferSelect,
  "seq" | "warned_of_expiry" | "facets" | "search_document"
>;
