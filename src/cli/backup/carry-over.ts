import { MAX_MESSAGES, MESSAGE_FLOOR, RESTORED_CONVERSATIONS } from "../../market/conversations/numbering.ts";
import type { Database } from "../database.ts";
import type { Table } from "./file.ts";
import { insertRows } from "./insert.ts";
import { readPages, type Source } from "./pages.ts";
import { REVOCATIONS } from "./revocations.ts";
import { OLD } from "./rule.ts";

/** Far more than D1 can write, and few enough for a cursor's 15 digits until the year 2286. */
const EVENTS_PER_MILLISECOND = 100;

const OLD_TABLE: Table = { name: OLD, columns: ["key", "value"] };

/** The old database's rows, by the name of their rule. A rule that could not be read whole is absent. */
export type Revocations = Record<string, string[]>;

export async function readRevocations(
  database: Database,
  names: readonly string[] = Object.keys(REVOCATIONS),
): Promise<Revocations> {
  const applied = (await database.query("select name from d1_migrations")).length;
  const asked = Object.entries(REVOCATIONS).filter(([name]) => names.includes(name));
  const rules = asked.filter(([, { since = 0 }]) => since < applied);
  const sources = rules.map(([name, { table, key, where = "true", columns = [] }]): Source => {
    const value = `json_object(${columns.map((column) => `'${column}', ${column}`).join(", ")})`;
    return {
      name,
      select: (
        beyond,
        limit,
      ) => `select rowid as id, iif(${where}, json_array('${OLD}', ${key}, ${value}), null) as json
        from ${table} where ${beyond("rowid")} order by rowid limit ${limit}`,
    };
  });
  const found: Revocations = Object.fromEntries(asked.map(([name]) => [name, []]));
  for await (const { name, rows } of readPages(database, sources))
    found[name] = (found[name] ?? []).concat(rows);
  return found;
}

/** Takes what it can from a database that is damaged in part. */
export async function salvageRevocations(database: Database): Promise<Revocations> {
  return readRevocations(database).catch(async () => {
    const found: Revocations = {};
    for (const name of Object.keys(REVOCATIONS))
      Object.assign(found, await readRevocations(database, [name]).catch(() => ({})));
    return found;
  });
}

/** Raises a row of `sqlite_sequence` to the greatest of `least`, and makes the row if `where` holds. */
function raise(name: string, least: number | string, where = "true"): string[] {
  return [
    `insert into sqlite_sequence (name, seq) select '${name}', 0
      where ${where} and not exists (select 1 from sqlite_sequence where name = '${name}')`,
    `update sqlite_sequence set seq = max(seq, ${least}) where name = '${name}'`,
  ];
}

/**
 * Agents hold cursors of events and messages that the restored database never had. Numbering goes on from the clock,
 * which is past them all, also those that followed an earlier restore, and needs nothing from the old database.
 */
export function skipUsedNumbers(): string[] {
  const hasConversations = "exists (select 1 from conversations)";
  return [
    ...raise("events", Date.now() * EVENTS_PER_MILLISECOND),
    ...raise(MESSAGE_FLOOR, `seq + ${MAX_MESSAGES}, ${Date.now()}`, hasConversations),
    ...raise(RESTORED_CONVERSATIONS, "(select coalesce(max(seq), 0) from conversations)", hasConversations),
  ];
}

export async function* carryOver(revocations: Revocations): AsyncGenerator<string> {
  for (const [name, { apply }] of Object.entries(REVOCATIONS)) {
    const rows = revocations[name];
    if (!rows) continue;
    yield `create table ${OLD} (key text, value text)`;
    yield* insertRows(rows.map((json) => ({ table: OLD_TABLE, json })));
    yield* apply;
    yield `drop table ${OLD}`;
  }
}
