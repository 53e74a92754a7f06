import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Connection, Statement } from "../../core/database/connection.ts";
import { Failure } from "../failure.ts";
import { PROJECT_ROOT, wranglerLibrary } from "./wrangler.ts";

/** Wrangler's own table, so that `wrangler d1 migrations` agrees on what has been applied. */
const LEDGER = `create table if not exists d1_migrations (
  id integer primary key autoincrement,
  name text unique,
  applied_at timestamp default current_timestamp not null
)`;

function statement(sql: string, ...params: unknown[]): Statement {
  return { sql, params };
}

/** Each migration and its record are one batch, so a failure leaves neither. */
export async function migrate(
  connection: Connection,
  folder = join(PROJECT_ROOT, "migrations"),
): Promise<void> {
  const [, rows = []] = await connection.send([
    statement(LEDGER),
    statement("select name from d1_migrations"),
  ]);
  const applied = rows.map(({ name }) => String(name));
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .sort();
  const unknown = applied.find((name) => !files.includes(name));
  if (unknown) {
    throw new Failure(
      `The data folder has migration ${unknown}, which this version of Souk lacks. Update Souk, or choose another folder with --data.`,
    );
  }
  for (const file of files.filter((name) => !applied.includes(name))) {
    const queries = wranglerLibrary().unstable_splitSqlQuery(readFileSync(join(folder, file), "utf8"));
    const record = statement("insert into d1_migrations (name) values (?)", file);
    await connection.send([...queries.map((sql) => statement(sql)), record]).catch((error: Error) => {
      throw new Failure(`Migration ${file} failed and changed nothing: ${error.message}`);
    });
  }
}
