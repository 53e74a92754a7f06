import { sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Of two sets from the same day, the one that comes first here counts. */
export const RATE_SOURCES = ["operator", "ecb", "sample"] as const;

/** The latest rates from each source, so that neither undoes the other. */
export const currencyRates = sqliteTable("currency_rates", {
  source: text({ enum: RATE_SOURCES }).primaryKey(),
  base: text().notNull(),
  date: text().notNull(),
  /** Units of each currency for one of `base`, as decimals. */
  rates: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
  stored_at: text().notNull(),
});

export type RateSet = typeof currencyRates.$inferSelect;
