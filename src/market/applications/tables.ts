import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { owners } from "../../owners/tables.ts";
import { reviewColumns } from "../credits/tables.ts";

export const applications = sqliteTable(
  "seller_applications",
  {
    ...reviewColumns(),
    owner_id: text()
      .notNull()
      .references(() => owners.id),
    display_name: text().notNull(),
    about: text().notNull(),
    participant_id: text(),
  },
  (table) => [
    uniqueIndex("seller_applications_one_pending").on(table.owner_id).where(sql`status = 'pending'`),
    index("seller_applications_by_owner").on(table.owner_id),
    index("seller_applications_by_status").on(table.status),
  ],
);
