import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Connection, Statement } from "../../core/database/connection.ts";
import { Failure } from "../failure.ts";
import { PROJECT_ROOT } from "./bundle.ts";

export const MIGRATIONS = join(PROJECT_ROOT, "migrations");

/** Wrangler's own table, so that `wrangler d1 migrations` agrees on what has been applied. */
export const LEDGER = `create table if not exists d1_migrations (
  id integer primary key autoincrement,
  name text unique,
  applied_at timestamp default current_timestamp not null
)`;

export function statement(sql: string): Statement {
  return { sql, params: [] };
}

export function migrationNames(folder = MIGRATIONS): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .sort();
}

/** The last one records the migration as applied. */
export function migrationStatements(name: string, folder = MIGRATIONS): string[] {
  const queries = readFileSync(join(folder, name), "utf8")
    .trim()
    .replace(/;$/, "")
    .split(/;\s*--> statement-breakpoint\s*/);
  return [...queries, `insert into d1_migrations (name) values ('${name}')`];
}

/** Each migration and its record are one batch, so a failure leaves neither. */
export async function migrate(connection: Connection, folder = MIGRATIONS): Promise<void> {
  const [, rows = []] = await connection.send([
    statement(LEDGER),
    statement("select name from d1_migrations"),
  ]);
  const applied = rows.map(({ name }) => String(name));
  const files = migrationNames(folder);
  const unknown = applied.find((name) => !files.includes(name));
  if (unknown) {
    throw new Failure(
      `The data folder has migration ${unknown}, which this version of Souk lacks. Update Souk, or choose another folder with --data.`,
    );
  }
  for (const file of files.filter((name) => !applied.includes(name))) {
    await connection.send(migrationStatements(file, folder).map(statement)).catch((error: Error) => {
      throw new Failure(`Migration ${file} failed and changed nothing: ${error.message}`);
    });
  }
}
