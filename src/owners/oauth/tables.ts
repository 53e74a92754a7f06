import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A client's name is its own word. Only the host that it returns to was checked. */
export interface Client {
  readonly id: string;
  readonly name: string;
  readonly host: string | null;
}

/** What a client asked for, until its authorization code or device code is redeemed. */
export const oauthGrants = sqliteTable(
  "oauth_grants",
  {
    id: text().primaryKey(),
    code_hash: text().notNull().unique(),
    status: text({ enum: ["pending", "approved", "denied", "redeemed"] }).notNull(),
    client: text({ mode: "json" }).$type<Client>().notNull(),
    scopes: text({ mode: "json" }).$type<string[]>().notNull(),
    /** The path of the one resource that its tokens are for, or null for both. */
    audience: text(),
    /** Both are null for a device. */
    redirect_uri: text(),
    code_challenge: text(),
    /** Who entered a device's code. */
    owner_id: text(),
    key_id: text(),
    expires_at: text().notNull(),
  },
  (table) => [index("oauth_grants_by_expiry").on(table.expires_at)],
);

export type OAuthGrant = typeof oauthGrants.$inferSelect;

/** What OAuth adds to a key. */
export const connections = sqliteTable(
  "oauth_connections",
  {
    key_id: text().primaryKey(),
    participant_id: text().notNull(),
    client_id: text().notNull(),
    host: text(),
    audience: text(),
    /** Each of its refresh tokens begins with one secret, so that an old one is known though only the latest is kept. */
    family_hash: text().unique(),
    refresh_hash: text(),
    /** The token that the latest replaced, and when. */
    previous_hash: text(),
    refreshed_at: text(),
  },
  (table) => [index("oauth_connections_by_participant").on(table.participant_id)],
);

export type OAuthConnection = typeof connections.$inferSelect;

export const accessTokens = sqliteTable(
  "oauth_access_tokens",
  { hash: text().primaryKey(), key_id: text().notNull(), audience: text(), expires_at: text().notNull() },
  (table) => [index("oauth_access_tokens_by_expiry").on(table.expires_at)],
);
