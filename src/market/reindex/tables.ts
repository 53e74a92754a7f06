import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/**
 * Offers and wants that were indexed by an older definition or release, and how far the job has come with them.
 * A release that indexes text differently adds the row for everything in a migration.
 */
export const reindexQueue = sqliteTable("reindex_queue", {
  /** A category's slug, or empty for everything. */
  scope: text().primaryKey(),
  /** The keys that its offers may be indexed under. Null for any. */
  category_keys: text({ mode: "json" }).$type<string[]>(),
  /** Null once the offers are done. */
  after_offer: integer(),
  after_want: integer().notNull(),
});

export type Reindexing = typeof reindexQueue.$inferSelect;
