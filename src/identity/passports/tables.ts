import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { participants } from "../participants/tables.ts";

export const passports = sqliteTable(
  "passports",
  {
    id: text().primaryKey(),
    participant_id: text()
      .notNull()
      .references(() => participants.id),
    /** The `x` of its Ed25519 public key. */
    public_key: text().notNull().unique(),
    address_hash: text().notNull(),
    created_at: text().notNull(),
    /** By its owner. It gets no more keys. */
    revoked_at: text(),
  },
  (table) => [index("passports_by_time").on(table.created_at, table.address_hash)],
);

export const spentProofs = sqliteTable(
  "passport_proofs",
  {
    /** Of the public key and the proof's `jti`. */
    hash: text().primaryKey(),
    expires_at: text().notNull(),
  },
  (table) => [index("passport_proofs_by_expiry").on(table.expires_at)],
);
