import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const UNITS = ["credits", "cents"] as const;

export const accounts = sqliteTable(
  "ledger_accounts",
  {
    id: text().primaryKey(),
    unit: text({ enum: UNITS }).notNull(),
    may_be_negative: integer({ mode: "boolean" }).notNull(),
    balance: integer().notNull(),
  },
  () => [check("ledger_balances_are_whole", sql`typeof(balance) = 'integer'`)],
);

/** Append-only. A correction is a new transfer. */
export const transfers = sqliteTable(
  "ledger_transfers",
  {
    id: text().primaryKey(),
    kind: text().notNull(),
    /** The id of what it pays for. It is unique, so nothing is paid for twice. */
    reference: text().notNull().unique(),
    amount: integer().notNull(),
    created_at: text().notNull(),
  },
  () => [check("ledger_amounts_are_whole", sql`typeof(amount) = 'integer' and amount > 0`)],
);

/** Two for each transfer, which sum to zero. */
export const entries = sqliteTable(
  "ledger_entries",
  {
    seq: integer().primaryKey(),
    transfer_id: text()
      .notNull()
      .references(() => transfers.id),
    account_id: text()
      .notNull()
      .references(() => accounts.id),
    amount: integer().notNull(),
    balance_after: integer().notNull(),
  },
  (table) => [index("ledger_entries_by_account").on(table.account_id)],
);
