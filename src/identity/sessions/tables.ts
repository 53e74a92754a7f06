import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { apiKeys } from "../keys/tables.ts";

/** A browser's stand-in for a key. It has no authority of its own, so it dies with the key. */
export const consoleSessions = sqliteTable(
  "console_sessions",
  {
    hash: text().primaryKey(),
    key_id: text()
      .notNull()
      .references(() => apiKeys.id),
    expires_at: text().notNull(),
  },
  (table) => [index("console_sessions_by_expiry").on(table.expires_at)],
);
