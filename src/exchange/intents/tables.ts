import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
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
    updated_at: text().notNull(),
  },
  (table) => [index("exchange_sessions_by_time").on(table.updated_at)],
);

export type Session = typeof sessions.$inferSelect;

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
