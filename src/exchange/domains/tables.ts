import { sql } from "drizzle-orm";
import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { apps } from "../apps/tables.ts";

export const domains = sqliteTable(
  "exchange_domains",
  {
    seq: integer().primaryKey(),
    app_id: text()
      .notNull()
      .references(() => apps.id),
    /** Lowercase ASCII, as a URL's hostname is. */
    domain: text().notNull(),
    /** Served in public by whoever controls the domain, so it is no secret. */
    token: text().notNull(),
    verified_at: text(),
    /** Set when an operator vouched for it. */
    attestation: text(),
    created_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("exchange_domains_one_claim").on(table.app_id, table.domain),
    uniqueIndex("exchange_domains_one_owner").on(table.domain).where(sql`verified_at is not null`),
  ],
);
