import type { Database } from "../database.ts";
import { Failure } from "../failure.ts";
import { migrationNames } from "../runner/migrate.ts";
import { appliedMigrations, PIECES, tableNames } from "./schema.ts";

/** Refuses another program's database, one of a later version, and one that is half restored. */
export async function checkMigratable(database: Database, name: string): Promise<void> {
  const tables = await tableNames(database);
  if (tables.includes(PIECES))
    throw new Failure(`The database "${name}" is half restored. Delete it, and run "souk restore" again.`);
  const applied = tables.includes("d1_migrations") ? await appliedMigrations(database) : [];
  const known = migrationNames();
  if (applied[0] !== known[0] && tables.some((table) => table !== "d1_migrations"))
    throw new Failure(`This account has a database "${name}" that is not Souk's. Choose another --name.`);
  const unknown = applied.find((migration) => !known.includes(migration));
  if (unknown)
    throw new Failure(
      `The database has migration ${unknown}, which this version of Souk lacks. Update Souk.`,
    );
}
