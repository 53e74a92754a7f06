import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EventType } from "./types.ts";

export const events = sqliteTable(
  "events",
  {
    /**
     * D1 commits one batch at a time, so no event can appear behind one that a reader has seen. AUTOINCREMENT keeps a
     * pruned event's number from being used again.
     */
    seq: integer().primaryKey({ autoIncrement: true }),
    participant_id: text().notNull(),
    type: text().$type<EventType>().notNull(),
    data: text({ mode: "json" }).$type<Record<string, string | number | null>>().notNull(),
    created_at: text().notNull(),
  },
  (table) => [
    index("events_by_participant_and_type").on(table.participant_id, table.type),
    index("events_by_time").on(table.created_at),
  ],
);

/** The last event that was pruned from each stream of a feed, so that a cursor from before it is told of the gap. */
export const prunedEvents = sqliteTable(
  "pruned_events",
  {
    participant_id: text().notNull(),
    /** The stream's place in `STREAMS`. */
    stream: integer().notNull(),
    seq: integer().notNull(),
    created_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.participant_id, table.stream] })],
);
