import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** How many listed offers of a category have each value of each facet, in each of its spellings. */
export const offerCounts = sqliteTable(
  "offer_counts",
  {
    facet: text().notNull(),
    category: text().notNull(),
    key: text().notNull(),
    label: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.facet, table.category, table.key, table.label] }),
    index("offer_counts_emptied").on(table.facet).where(sql`count = 0`),
  ],
);

/** How many listed offers hold each word in their title, brand, model or attributes. */
export const searchWords = sqliteTable(
  "search_words",
  { word: text().primaryKey(), count: integer().notNull(), is_filed: integer({ mode: "boolean" }).notNull() },
  (table) => [index("search_words_unfiled").on(table.is_filed).where(sql`is_filed = 0`)],
);

export const wordVariants = sqliteTable(
  "word_variants",
  { variant: text().notNull(), word: text().notNull() },
  (table) => [primaryKey({ columns: [table.variant, table.word] })],
);
