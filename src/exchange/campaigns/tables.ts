import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { apps } from "../apps/tables.ts";

export const campaigns = sqliteTable(
  "campaigns",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    app_id: text()
      .notNull()
      .references(() => apps.id),
    name: text().notNull(),
    status: text({ enum: ["live", "paused"] }).notNull(),
    price_cents: integer().notNull(),
    monthly_budget_cents: integer().notNull(),
    /** As the store wrote them. With none, it pays for any category. */
    categories: text({ mode: "json" }).$type<string[]>().notNull(),
    min_quality: integer().notNull(),
    version: integer().notNull(),
    created_at: text().notNull(),
  },
  (table) => [index("campaigns_by_app").on(table.app_id)],
);

export type Campaign = typeof campaigns.$inferSelect;

export const campaignMonths = sqliteTable(
  "campaign_months",
  {
    campaign_id: text()
      .notNull()
      .references(() => campaigns.id),
    /** Such as 2027-01, in UTC. */
    month: text().notNull(),
    spent_cents: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaign_id, table.month] })],
);
