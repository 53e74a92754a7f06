import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ownerGrantColumns } from "../keys/owner-grants.ts";

export const delegations = sqliteTable(
  "delegations",
  { ...ownerGrantColumns(), scopes: text({ mode: "json" }).$type<string[]>().notNull() },
  (table) => [index("delegations_by_key").on(table.key_id)],
);
