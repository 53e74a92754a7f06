import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const auditEvents = sqliteTable(
  "audit_events",
  {
    seq: integer().primaryKey(),
    // Not unique in SQL: nothing looks a row up by it, and an index would cost every command a write.
    id: text().notNull(),
    occurred_at: text().notNull(),
    principal_id: text(),
    key_id: text(),
    operation: text().notNull(),
    resource_id: text().notNull(),
    reason: text(),
    request_id: text().notNull(),
    /** Who did it or had it done to them, if a seller or a buyer. */
    participant_id: text(),
  },
  (table) => [
    index("audit_events_by_key").on(table.key_id, table.occurred_at),
    index("audit_events_by_resource").on(table.resource_id, table.occurred_at),
    index("audit_events_by_participant")
      .on(table.participant_id, table.occurred_at)
      .where(sql`participant_id is not null`),
    index("audit_events_by_time").on(table.occurred_at),
  ],
);

export const idempotencyRecords = sqliteTable(
  "idempotency_records",
  {
    /** The principal and environment, so that a retry survives a change of key. */
    owner: text().notNull(),
    key_hash: text().notNull(),
    request_hash: text().notNull(),
    status: integer().notNull(),
    location: text(),
    resource_id: text().notNull(),
    /** Null when the answer held a secret, or is read again for a replay. */
    body: text(),
    expires_at: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.owner, table.key_hash] }),
    index("idempotency_records_by_expiry").on(table.expires_at),
  ],
);

/** A keyed hash of each secret that stored data depends on, by which the database knows its own. */
export const secretMarks = sqliteTable("secret_marks", {
  name: text().primaryKey(),
  mark: text().notNull(),
  checked_at: text().notNull(),
});
