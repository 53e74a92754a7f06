import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable } from "drizzle-orm/sqlite-core";
import { ownerGrantColumns } from "../keys/tables.ts";

export const mandates = sqliteTable(
  "mandates",
  {
    ...ownerGrantColumns(),
    max_credits_per_opening: integer().notNull(),
    max_total_credits: integer().notNull(),
    spent_credits: integer().notNull(),
  },
  (table) => [
    index("mandates_by_key").on(table.key_id),
    check("mandates_spend_whole_credits", sql`typeof(spent_credits) = 'integer'`),
  ],
);

export type Mandate = typeof mandates.$inferSelect;
