import { sqliteTable, text } from "drizzle-orm/sqlite-core";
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
