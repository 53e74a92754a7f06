import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Counts } from "./names.ts";

/** Figures outlive the intents that they count, and a quarter of a year is at most 2,160 rows. */
export const activityHours = sqliteTable(
  "exchange_activity",
  {
    member_id: text().notNull(),
    /** Such as 2027-01-15T09, in UTC. */
    hour: text().notNull(),
    counts: text({ mode: "json" }).$type<Counts>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.member_id, table.hour] })],
);
