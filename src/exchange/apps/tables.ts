import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ENVIRONMENTS } from "../../core/access.ts";
import { principals } from "../../identity/tables.ts";
import { APP_ROLES } from "../access.ts";
import { EDITION_NAMES } from "../editions.ts";

/** Its name, status and version are its principal's. A change to its terms raises that version. */
export const apps = sqliteTable("exchange_apps", {
  id: text()
    .primaryKey()
    .references(() => principals.id),
  role: text({ enum: APP_ROLES }).notNull(),
  edition: text({ enum: EDITION_NAMES }).notNull(),
  billing_status: text({ enum: ["active", "inactive"] }).notNull(),
  revenue_share_bps: integer().notNull(),
  /** With none, the cap follows the app's age. */
  daily_delivery_cap: integer(),
  /** The first sandbox handoff or verified test delivery. Live keys wait for it. */
  connected_at: text(),
});

export type App = typeof apps.$inferSelect;

/** Two for each app, made with it. */
export const members = sqliteTable(
  "exchange_members",
  {
    id: text().primaryKey(),
    app_id: text()
      .notNull()
      .references(() => apps.id),
    environment: text({ enum: ENVIRONMENTS }).notNull(),
    webhook_url: text(),
    /** The receiver secret is derived from this, and is never stored. */
    secret_generation: integer().notNull(),
    /** Of its latest accepted intent or received delivery. */
    last_active_at: text(),
    first_verified_at: text(),
  },
  (table) => [index("exchange_members_by_app").on(table.app_id)],
);

export type Member = typeof members.$inferSelect;
