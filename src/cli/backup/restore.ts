import { type Database, quoted } from "../database.ts";
import { Failure } from "../failure.ts";
import { LEDGER, migrationNames, migrationStatements } from "../runner/migrate.ts";
import { carryOver, type Revocations, skipUsedNumbers } from "./carry-over.ts";
import { type Header, rowsOf, verifyBackup } from "./file.ts";
import { CREATE_PIECES, insertRows, type TableRow } from "./insert.ts";
import { PIECES, tableNames } from "./schema.ts";
import { ROUND, rebuildIndexes } from "./search-indexes.ts";

export interface Backup extends Header {
  readonly path: string;
}

/** Refuses a file that could not be restored, before any database is touched. */
export async function openBackup(path: string): Promise<Backup> {
  const header = await verifyBackup(path);
  const known = migrationNames();
  const unknown = header.migrations.find((name, place) => name !== known[place]);
  if (unknown)
    throw new Failure(`${path} has migration ${unknown}, which this version of Souk lacks. Update Souk.`);
  return { ...header, path };
}

export async function checkEmpty(database: Database, advice: string): Promise<void> {
  if ((await tableNames(database)).length > 0) {
    throw new Failure(`The database is not empty, so nothing was restored. ${advice}`);
  }
}

/** Notes each table's last row in `lastRows`. */
async function* tableRows({ path, tables }: Backup, lastRows: Map<string, string>): AsyncGenerator<TableRow> {
  const byName = new Map(tables.map((table) => [table.name, table]));
  for await (const { table: name, json } of rowsOf(path)) {
    const table = byName.get(name);
    if (!table) throw new Failure(`${path} is damaged: its header does not list the table ${name}.`);
    lastRows.set(name, json);
    yield { table, json };
  }
}

/** Makes the schema as it was, fills it, migrates it to this version's, and then indexes it with this version's code. */
export async function* restoration(backup: Backup, revocations: Revocations = {}): AsyncGenerator<string> {
  const later = migrationNames().slice(backup.migrations.length);
  yield CREATE_PIECES;
  yield LEDGER;
  yield* backup.migrations.flatMap((name) => migrationStatements(name));
  // Migrations seed rows, such as the first prices, that the backup has too.
  for (const { name } of backup.tables.toReversed())
    if (name !== ROUND.name) yield `delete from ${quoted(name)}`;

  const lastRows = new Map<string, string>();
  yield* insertRows(tableRows(backup, lastRows));
  yield* later.flatMap((name) => migrationStatements(name));
  // A row is its table's name and then its columns, of which the first is the key in the tables that are indexed.
  const lastKey = (table: string): number => JSON.parse(lastRows.get(table) ?? "[]")[1] ?? 0;
  yield* rebuildIndexes(lastKey("offers"), lastKey("search_terms"));
  yield* skipUsedNumbers();
  yield* carryOver(revocations);
  yield `drop table ${PIECES}`;
}
