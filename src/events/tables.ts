import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EventType } from "./types.ts";

export const events = sqliteTable(
  "events",
  {
    /** D1 commits one batch at a time, so no event can appear behind one that a reader has seen. */
    seq: integer().primaryKey({ autoIncrement: true }),
    participant_id: text().notNull(),
    type: text().$type<EventType>().notNull(),
    data: text({ mode: "json" }).$type<Record<string, string | number | null>>().notNull(),
    created_at: text().notNull(),
  },
  (table) => [index("events_by_participant").on(table.participant_id)],
);
