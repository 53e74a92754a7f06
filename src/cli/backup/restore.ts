import { Failure } from "../failure.ts";
import { LEDGER, migrationNames, migrationStatements } from "../runner/migrate.ts";
import { type Database, quoted } from "./database.ts";
import { type Header, rowsOf, type Table, verifyBackup } from "./file.ts";
import { tableNames } from "./schema.ts";
import { ROUND, rebuildIndexes } from "./search-indexes.ts";

/** Twice this, as hexadecimal, is within D1's 100 KB for a statement. */
const BYTES_PER_PIECE = 45_000;
/** Well within D1's 2 MB for a value. A larger row makes a page by itself. */
const BYTES_PER_PAGE = 500_000;

const PIECES = "souk_restore";

export interface Backup extends Header {
  readonly path: string;
}

interface Page {
  readonly table: Table;
  readonly rows: string[];
  bytes: number;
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

async function* pagesOf({ path, tables }: Backup): AsyncGenerator<Page> {
  let page: Page | undefined;
  for await (const { table: name, json } of rowsOf(path)) {
    const bytes = Buffer.byteLength(json);
    if (page?.table.name !== name || page.bytes + bytes > BYTES_PER_PAGE) {
      if (page) yield page;
      const table = tables.find((listed) => listed.name === name);
      if (!table) throw new Failure(`${path} is damaged: its header does not list the table ${name}.`);
      page = { table, rows: [], bytes: 0 };
    }
    page.rows.push(json);
    page.bytes += bytes;
  }
  if (page) yield page;
}

/** In pieces, because one row may outgrow a statement. In hexadecimal, because wrangler edits SQL even in quotes. */
function* insert({ table, rows }: Page): Generator<string> {
  const bytes = Buffer.from(`[${rows.join(",")}]`);
  for (let start = 0; start < bytes.length; start += BYTES_PER_PIECE) {
    yield `insert into ${PIECES} (piece) values (x'${bytes.toString("hex", start, start + BYTES_PER_PIECE)}')`;
  }
  const values = table.columns.map((_column, place) => `value ->> ${place + 1}`);
  yield `insert into ${quoted(table.name)} (${table.columns.map(quoted).join(", ")}) select ${values.join(", ")}
    from json_each((select group_concat(piece, '' order by id) from ${PIECES})) order by key`;
  yield `delete from ${PIECES}`;
}

/** Makes the schema as it was, fills it, migrates it to this version's, and then indexes it with this version's code. */
export async function* restoration(backup: Backup): AsyncGenerator<string> {
  const later = migrationNames().slice(backup.migrations.length);
  yield LEDGER;
  yield* backup.migrations.flatMap((name) => migrationStatements(name));
  // Migrations seed rows, such as the first prices, that the backup has too.
  for (const { name } of backup.tables.toReversed())
    if (name !== ROUND.name) yield `delete from ${quoted(name)}`;

  yield `create table ${PIECES} (id integer primary key, piece blob not null)`;
  const lastKeys = new Map<string, number>();
  let filling: Table | undefined;
  for await (const page of pagesOf(backup)) {
    // Restoring the events has numbered them anew.
    if (page.table !== filling && page.table.name === "sqlite_sequence") yield "delete from sqlite_sequence";
    filling = page.table;
    yield* insert(page);
    // A row is its table's name and then its columns, of which the first is the key in the tables that are indexed.
    lastKeys.set(filling.name, JSON.parse(String(page.rows.at(-1)))[1]);
  }
  yield `drop table ${PIECES}`;

  yield* later.flatMap((name) => migrationStatements(name));
  yield* rebuildIndexes(lastKeys.get("offers") ?? 0, lastKeys.get("search_terms") ?? 0);
}
