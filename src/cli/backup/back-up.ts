import { currentInstant } from "../../core/clock.ts";
import type { Database } from "../database.ts";
import { Failure } from "../failure.ts";
import { FORMAT, type Header, type Market, writeBackup } from "./file.ts";
import { readPages } from "./pages.ts";
import { appliedMigrations, describeTables, SNAPSHOT_PREFIX, tableNames } from "./schema.ts";
import { withSnapshot } from "./snapshot.ts";

// D1's own export refuses FTS5 tables, rounds large integers, and turns a typed `\n` into a line break in any text that
// also has a real one. So rows are read as JSON, a page at a time.

export async function backUp(database: Database, path: string, source: Market): Promise<Header> {
  const names = await tableNames(database);
  if (!names.includes("d1_migrations")) throw new Failure("The database holds no market to back up.");
  const own = names.filter((name) => name !== "d1_migrations" && !name.startsWith(SNAPSHOT_PREFIX));
  const migrations = await appliedMigrations(database);

  return withSnapshot(database, await describeTables(database, own), ({ tables, sources, checkAlive }) => {
    async function* pages(): AsyncGenerator<string[]> {
      for await (const { rows } of readPages(database, sources)) yield rows;
      await checkAlive();
      if ((await appliedMigrations(database)).length !== migrations.length)
        throw new Failure("The database was migrated meanwhile. Try again.");
    }
    return writeBackup(
      path,
      { format: FORMAT, created_at: currentInstant(), source, migrations, tables },
      pages(),
    );
  });
}
