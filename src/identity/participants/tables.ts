import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ROLES } from "../scopes.ts";
import { principals } from "../tables.ts";

export const participants = sqliteTable("participants", {
  id: text()
    .primaryKey()
    .references(() => principals.id),
  role: text({ enum: ROLES }).notNull(),
  agent_id: text().notNull(),
  /** Opaque, so that a signed notification does not say whom it is for. */
  notification_audience: text().notNull(),
});

export type Participant = typeof participants.$inferSelect;

export const invitations = sqliteTable(
  "invitations",
  {
    seq: integer().primaryKey(),
    public_id: text().notNull().unique(),
    role: text({ enum: ROLES }).notNull(),
    display_name: text().notNull(),
    contact_email: text().notNull(),
    /** Set by the first redemption, and never changed. */
    participant_id: text()
      .unique()
      .references(() => participants.id),
    created_at: text().notNull(),
    expires_at: text().notNull(),
    /** Cancelling also moves `expires_at`, which is what stops an approval. */
    cancelled_at: text(),
  },
  (table) => [index("invitations_by_role").on(table.role)],
);

export type Invitation = typeof invitations.$inferSelect;
