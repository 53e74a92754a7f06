import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ENVIRONMENTS } from "../../core/access.ts";
import { principals } from "../tables.ts";

/** An unrevoked key from activation or a Passport. Literal, so that SQLite can match it to its index. */
export const IS_MAIN_KEY = sql`kind = 'participant' and parent_key_id is null and revoked_at is null`;

export const apiKeys = sqliteTable(
  "api_keys",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    hash: text().notNull().unique(),
    kind: text({ enum: ["operator", "participant", "connection", "exchange", "console"] }).notNull(),
    environment: text({ enum: ENVIRONMENTS }).notNull(),
    principal_id: text()
      .notNull()
      .references(() => principals.id),
    scopes: text({ mode: "json" }).$type<string[]>().notNull(),
    created_at: text().notNull(),
    expires_at: text(),
    revoked_at: text(),
    /** Set on a narrower key, which can do no more than this one. */
    parent_key_id: text(),
    label: text(),
    /** The last characters of an exchange key's secret, by which its owner tells it from their others. */
    ends_with: text(),
    /** Until then its holder may swap it for a new key, with no operator. */
    self_renew_until: text(),
    /** The key that it was swapped for. */
    replaced_by: text(),
    /** The first of the keys whose authority was carried over, one to the next, to this one. */
    carried_from: text(),
    /** When the event feed should warn of its expiry. Cleared once it has. */
    warn_at: text(),
  },
  (table) => [
    index("api_keys_by_principal").on(table.principal_id),
    index("api_keys_by_parent").on(table.parent_key_id).where(sql`parent_key_id is not null`),
    index("api_keys_by_expiry").on(table.expires_at).where(IS_MAIN_KEY),
    index("api_keys_to_warn_of").on(table.warn_at).where(sql`warn_at is not null`),
  ],
);

export type ApiKey = typeof apiKeys.$inferSelect;

/** An owner pauses one connection, or as `MAIN_AGENT` every key that activation or a Passport gives. */
export const pausedAgents = sqliteTable(
  "paused_agents",
  { participant_id: text().notNull(), agent: text().notNull() },
  (table) => [primaryKey({ columns: [table.participant_id, table.agent] })],
);

export const MAIN_AGENT = "main";

/** What delegations and mandates share: each is an owner's approval, attached to one exact key. */
export const ownerGrantColumns = () => ({
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  key_id: text()
    .notNull()
    .references(() => apiKeys.id),
  owner_attestation: text().notNull(),
  created_at: text().notNull(),
  expires_at: text(),
  revoked_at: text(),
});

export const delegations = sqliteTable(
  "delegations",
  { ...ownerGrantColumns(), scopes: text({ mode: "json" }).$type<string[]>().notNull() },
  (table) => [index("delegations_by_key").on(table.key_id)],
);
