import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { invitations } from "../participants/tables.ts";

export const PURPOSES = ["activation", "recovery", "renewal"] as const;

export const approvals = sqliteTable(
  "approvals",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    invitation_public_id: text()
      .notNull()
      .references(() => invitations.public_id),
    purpose: text({ enum: PURPOSES }).notNull(),
    carry_over: integer({ mode: "boolean" }).notNull(),
    self_renew_until: text(),
    /** This and the binding are erased once the token can no longer be used. */
    token_hash: text().unique(),
    client_binding_hash: text(),
    owner_attestation: text().notNull(),
    approved_by: text().notNull(),
    created_at: text().notNull(),
    expires_at: text().notNull(),
    redeemed_at: text(),
    cancelled_at: text(),
  },
  (table) => [
    index("approvals_by_invitation").on(table.invitation_public_id),
    index("approvals_with_tokens").on(table.expires_at).where(sql`token_hash is not null`),
  ],
);

export type Approval = typeof approvals.$inferSelect;
