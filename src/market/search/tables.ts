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
