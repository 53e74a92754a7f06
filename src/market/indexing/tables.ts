import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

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
    index("offer_counts_currencies").on(table.key).where(sql`facet = 'currency'`),
    index("offer_counts_emptied").on(table.facet).where(sql`count = 0`),
  ],
);

/** How many listed offers hold each word, brand and name. */
export const searchTerms = sqliteTable(
  "search_terms",
  {
    id: integer().primaryKey(),
    term: text().notNull(),
    /** Empty for all of the categories that have no definition, which keeps a term's rows few. */
    category: text().notNull(),
    count: integer().notNull(),
    /** A word that `term_spellings` has yet to take in. */
    is_unfiled: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [
    uniqueIndex("search_terms_by_term").on(table.term, table.category),
    index("search_terms_unfiled").on(table.id).where(sql`is_unfiled = 1`),
    index("search_terms_emptied").on(table.id).where(sql`count = 0`),
  ],
);
