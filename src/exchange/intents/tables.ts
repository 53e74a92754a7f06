import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ShoppingContext } from "./context.ts";

/** With no `intent_id` it is a tombstone, which keeps a racing write or a late retry from undoing a deletion. */
export const sessions = sqliteTable(
  "exchange_sessions",
  {
    hash: text().primaryKey(),
    /** Rises with each accepted intent and each deletion. */
    version: integer().notNull(),
    last_turn: integer().notNull(),
    /** A keyed hash of the last accepted request, to know a retry that names no turn. */
    last_request_hash: text(),
    intent_id: text(),
    /** When its words were last erased. It stays when the session goes on. */
    withdrawn_at: text(),
    /** Of its last deletion or privacy signal, after which it takes nothing for an intent's lifetime. */
    closed_at: text(),
    updated_at: text().notNull(),
  },
  (table) => [index("exchange_sessions_by_time").on(table.updated_at)],
);

export type Session = typeof sessions.$inferSelect;

/** Keyed hashes of the requests and tasks that were erased from a session which goes on, to know them again. */
export const withdrawnRequests = sqliteTable(
  "withdrawn_requests",
  { session_hash: text().notNull(), hash: text().notNull(), expires_at: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.session_hash, table.hash] }),
    index("withdrawn_requests_by_expiry").on(table.expires_at),
  ],
);

/** Keeps a page and a destination, together, well inside a receipt's 32 KiB. */
export const MAX_PATH_CHARACTERS = 1024;

export interface Page {
  readonly domain: string;
  readonly path: string;
}

/** One for each accepted revision, since a handoff delivers the one that was current when it was reported. */
export const intents = sqliteTable(
  "intents",
  {
    id: text().primaryKey(),
    session_hash: text().notNull(),
    /** Keyed hashes of what was sent and of what that refined, equal where two sessions sent the same thing. */
    request_hash: text().notNull(),
    basis_hash: text(),
    task_hash: text().notNull(),
    refinements: integer().notNull(),
    quality: integer().notNull(),
    country: text(),
    expires_at: text().notNull(),
    page: text({ mode: "json" }).$type<Page>(),
    context: text({ mode: "json" }).$type<ShoppingContext>().notNull(),
  },
  (table) => [
    index("intents_by_session").on(table.session_hash),
    index("intents_by_request").on(
      table.request_hash,
      table.basis_hash,
      table.expires_at,
      table.session_hash,
    ),
    index("intents_by_expiry").on(table.expires_at),
  ],
);

export type Intent = typeof intents.$inferSelect;
