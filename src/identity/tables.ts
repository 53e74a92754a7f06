import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Whoever can hold a key. */
export const principals = sqliteTable(
  "principals",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    kind: text({ enum: ["operator", "participant", "app"] }).notNull(),
    name: text().notNull(),
    status: text({ enum: ["active", "suspended"] }).notNull(),
    status_reason: text(),
    /** The most that any of its keys may do. Null sets no ceiling. */
    permissions: text({ mode: "json" }).$type<string[]>(),
    version: integer().notNull(),
    created_at: text().notNull(),
  },
  (table) => [index("principals_by_kind").on(table.kind)],
);

export type Principal = typeof principals.$inferSelect;
