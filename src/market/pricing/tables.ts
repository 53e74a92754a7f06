import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Append-only. The highest version is in force, and a migration made the first. */
export const pricingPolicies = sqliteTable("pricing_policies", {
  version: integer().primaryKey(),
  default_credits: integer().notNull(),
  by_category: text({ mode: "json" }).$type<Record<string, number>>().notNull(),
  created_at: text().notNull(),
});

export type PricingPolicy = typeof pricingPolicies.$inferSelect;
