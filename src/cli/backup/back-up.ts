import { randomBytes } from "node:crypto";
import { currentInstant } from "../../core/clock.ts";
import { Failure } from "../failure.ts";
import { type Database, quoted } from "./database.ts";
import { FORMAT, type Header, type Table, writeBackup } from "./file.ts";
import { appliedMigrations, describeTables, SNAPSHOT_PREFIX, tableNames } from "./schema.ts";
import { ROUND, roundDocuments } from "./search-indexes.ts";

// D1's own export refuses FTS5 tables, rounds large integers, and turns a typed `\n` into a line break in any text that
// also has a real one. So every row is copied into one table, as JSON and in one transaction, and read from there.

const ROWS_PER_PAGE = 20_000;
const CHARACTERS_PER_PAGE = 4_000_000;

/** Where the events' numbering has reached, which may be past the last event that is kept. */
const SEQUENCES: Table = { name: "sqlite_sequence", columns: ["name", "seq"] };

function copy(snapshot: string, { name, columns }: Table, source = quoted(name)): string {
  // Not json_array, because D1 allows a function only 32 arguments.
  const values = columns.map((column) => `(',' || json_quote(${quoted(column)}))`);
  return `insert into ${snapshot} (json) select '["${name}"' || ${values.join(" || ")} || ']' from ${source} order by rowid`;
}

function takeSnapshot(snapshot: string, tables: readonly Table[]): string[] {
  const tokens = `${snapshot}_tokens`;
  return [
    `create table ${snapshot} (id integer primary key, json text not null)`,
    ...tables.map((table) => copy(snapshot, table)),
    `create virtual table ${tokens} using fts5vocab(${ROUND.name}, instance)`,
    copy(snapshot, ROUND, roundDocuments(tokens)),
    `drop table ${tokens}`,
  ];
}

async function* pagesOf(database: Database, snapshot: string, rows: number): AsyncGenerator<string[]> {
  for (let read = 0; read < rows; ) {
    const page = await database.query(`
      select json from ${snapshot} where id > ${read} and id <= (
        select max(id) from (
          select id, sum(length(json)) over (order by id) - length(json) as preceded_by
          from ${snapshot} where id > ${read} and id <= ${read + ROWS_PER_PAGE})
        where preceded_by < ${CHARACTERS_PER_PAGE})
      order by id`);
    if (page.length === 0) throw new Error(`The snapshot ended after ${read} of its ${rows} rows.`);
    read += page.length;
    yield page.map(({ json }) => String(json));
  }
}

export async function backUp(database: Database, path: string): Promise<Header> {
  const names = await tableNames(database);
  if (!names.includes("d1_migrations")) throw new Failure("The database holds no market to back up.");
  const abandoned = names.filter((name) => name.startsWith(SNAPSHOT_PREFIX));
  const own = names.filter((name) => name !== "d1_migrations" && !abandoned.includes(name));
  const migrations = await appliedMigrations(database);
  const tables = [...(await describeTables(database, own)), SEQUENCES];

  const snapshot = SNAPSHOT_PREFIX + randomBytes(8).toString("hex");
  const created_at = currentInstant();
  try {
    await database.run([
      ...abandoned.map((name) => `drop table ${quoted(name)}`),
      ...takeSnapshot(snapshot, tables),
    ]);
    const [taken] = await database.query(
      `select coalesce(max(id), 0) as copied, (select count(*) from d1_migrations) as applied from ${snapshot}`,
    );
    if (taken?.applied !== migrations.length)
      throw new Failure("The database was migrated meanwhile. Try again.");
    const rows = Number(taken.copied);
    const header: Header = { format: FORMAT, created_at, migrations, tables: [...tables, ROUND], rows };
    await writeBackup(path, header, pagesOf(database, snapshot, rows));
    return header;
  } finally {
    await database.query(`drop table if exists ${snapshot}`);
  }
}
