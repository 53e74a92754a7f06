import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Instant } from "../core/clock.ts";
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
    index("events_in_order").on(table.participant_id),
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

export interface PushAttempt {
  readonly sequence: number;
  readonly at: Instant;
  readonly error: string | null;
}

export const webhooks = sqliteTable(
  "event_webhooks",
  {
    /** New with each URL, since the secret is derived from it. */
    id: text().primaryKey(),
    participant_id: text().notNull(),
    /** The line of keys whose scopes say what is pushed. */
    key_line: text().notNull().unique(),
    url: text().notNull(),
    /** Of the feed: all before it has been pushed. */
    cursor: text().notNull(),
    /** The participant's latest event when there was last nothing more to push. */
    seen_through: integer().notNull(),
    attempts: text({ mode: "json" }).$type<PushAttempt[]>().notNull(),
    created_at: text().notNull(),
  },
  (table) => [index("event_webhooks_by_participant").on(table.participant_id)],
);
