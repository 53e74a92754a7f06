import { randomBytes } from "node:crypto";
import { type Database, quoted } from "../database.ts";
import { Failure } from "../failure.ts";
import type { Table } from "./file.ts";
import type { Source } from "./pages.ts";
import { SNAPSHOT_PREFIX } from "./schema.ts";
import { ROUND, roundDocuments } from "./search-indexes.ts";

// D1 keeps no transaction open between calls. So while a backup reads, triggers save each row that changes in a
// journal, as it was before its first change, or as null if it is new. A table and its journal give the snapshot.

/** After this the triggers save nothing and empty the journal, in case the backup was killed. */
const LIFETIME_HOURS = 12;

/** Where the events' numbering has reached, which may be past the last event that is kept. */
const SEQUENCES: Table = { name: "sqlite_sequence", columns: ["name", "seq"] };

export interface Snapshot {
  readonly tables: Table[];
  readonly sources: Source[];
  /** Throws unless all that has been read so far was of the snapshot. */
  checkAlive(): Promise<void>;
}

function asJson({ name, columns }: Table, row: string): string {
  // Not json_array, because D1 allows a function only 32 arguments.
  const values = columns.map((column) => `(',' || json_quote(${row}.${quoted(column)}))`);
  return `'["${name}"' || ${values.join(" || ")} || ']'`;
}

function isUnchanged(journal: string, { name }: Table, row: string): string {
  return `not exists (select 1 from ${journal} where source = '${name}' and row_id = ${row}.rowid)`;
}

/** On one line and with BEGIN and END in capitals, which is how D1 finds the end of a trigger. */
function trigger(name: string, event: string, condition: string, body: readonly string[]): string {
  return `create trigger ${name} after ${event} when ${condition} BEGIN ${body.join("; ")}; END`;
}

function watch(journal: string, table: Table, isAlive: string): string[] {
  const save = (row: string, json: string): string =>
    `insert into ${journal} select '${table.name}', ${row}.rowid, ${json} where ${isUnchanged(journal, table, row)}`;
  const [earlier, added] = [save("old", asJson(table, "old")), save("new", "null")];
  return Object.entries({ insert: [added], update: [earlier, added], delete: [earlier] }).map(
    ([event, body]) =>
      trigger(`${journal}_${table.name}_${event}`, `${event} on ${quoted(table.name)}`, isAlive, body),
  );
}

function begin(journal: string, tables: readonly Table[], isAlive: string): string[] {
  const tokens = `${journal}_tokens`;
  const copy = (table: Table, rows: string): string =>
    `insert into ${journal} select '${table.name}', copied.rowid, ${asJson(table, "copied")} from ${rows} as copied`;
  return [
    `create table ${journal} (source text, row_id integer, json text, primary key (source, row_id))`,
    ...tables.flatMap((table) => watch(journal, table, isAlive)),
    trigger(`${journal}_expiry`, "insert on audit_events", `not ${isAlive}`, [
      `delete from ${journal} where rowid in (select rowid from ${journal} limit 1000)`,
    ]),
    // These two can have no trigger, and are small.
    copy(SEQUENCES, SEQUENCES.name),
    `create virtual table ${tokens} using fts5vocab(${ROUND.name}, instance)`,
    copy(ROUND, roundDocuments(tokens)),
    `drop table ${tokens}`,
  ];
}

function saved(journal: string, { name }: Table): Source {
  return {
    name,
    select: (beyond, limit) => `select row_id as id, json from ${journal}
      where source = '${name}' and ${beyond("row_id")} order by row_id limit ${limit}`,
  };
}

function asItWas(journal: string, table: Table): Source {
  return {
    name: table.name,
    select: (beyond, limit) => `select * from (
        select live.rowid as id, ${asJson(table, "live")} as json from ${quoted(table.name)} as live
        where ${beyond("live.rowid")} and ${isUnchanged(journal, table, "live")} order by live.rowid limit ${limit})
      union all select * from (${saved(journal, table).select(beyond, limit)}) order by id limit ${limit}`,
  };
}

/** Triggers go first: one without its journal would fail every write. */
async function removal(database: Database, prefix: string): Promise<string[]> {
  const found = await database.query(`select type, name from sqlite_schema
    where type in ('trigger', 'table') and name glob '${prefix}*' order by type desc`);
  return found.map(({ type, name }) => `drop ${type} if exists ${quoted(String(name))}`);
}

/** Removes any earlier snapshot, so a backup that is still reading one fails. */
export async function withSnapshot<Result>(
  database: Database,
  tables: readonly Table[],
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const journal = SNAPSHOT_PREFIX + randomBytes(8).toString("hex");
  const isAlive = `unixepoch() < ${Math.floor(Date.now() / 1000) + LIFETIME_HOURS * 3600}`;
  const copied = [SEQUENCES, ROUND];
  try {
    await database.run([...(await removal(database, SNAPSHOT_PREFIX)), ...begin(journal, tables, isAlive)]);
    return await use({
      tables: [...tables, ...copied],
      sources: [
        ...tables.map((table) => asItWas(journal, table)),
        ...copied.map((table) => saved(journal, table)),
      ],
      async checkAlive() {
        if ((await database.query(`select 1 where ${isAlive}`)).length === 0)
          throw new Failure(`The backup took more than ${LIFETIME_HOURS} hours, so its snapshot has ended.`);
      },
    });
  } finally {
    await database.run(await removal(database, journal));
  }
}
