import { integer, sqliteTable } from "drizzle-orm/sqlite-core";

/** At most one row. Answers that the edge cache stored under another version are not served. */
export const cacheVersion = sqliteTable("cache_version", {
  id: integer().primaryKey(),
  version: integer().notNull(),
});
