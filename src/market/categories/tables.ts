import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Definition } from "./definition.ts";

/** Categories that have a definition. Any other slug is a category too, with no typed attributes. */
export const categories = sqliteTable("categories", {
  slug: text().primaryKey(),
  /** Rises across all categories, so the greatest says whether any has changed. */
  version: integer().notNull().unique(),
  updated_at: text().notNull(),
  definition: text({ mode: "json" }).$type<Definition>().notNull(),
  /** For each choice that lists no `values`, those that its offers stated when it was defined. */
  learned_values: text({ mode: "json" }).$type<Record<string, string[]>>().notNull(),
});

export type StoredCategory = typeof categories.$inferSelect;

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
