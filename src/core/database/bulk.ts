import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";

/** At three bytes a character, this keeps a parameter under 1 MB. */
const MAX_PARAMETER_CHARACTERS = 330_000;

/** The items as JSON arrays, each small enough to be one parameter. */
export function asJsonArrays(items: readonly unknown[]): string[] {
  const groups: string[][] = [];
  let room = 0;
  for (const text of items.map((item) => JSON.stringify(item))) {
    if (text.length > room) {
      groups.push([]);
      room = MAX_PARAMETER_CHARACTERS;
    }
    groups.at(-1)?.push(text);
    room -= text.length + 1;
  }
  return groups.map((group) => `[${group.join(",")}]`);
}

/** Inserts rows of one shape, or updates those whose `key` exists. D1 allows 100 parameters, so they travel as JSON. */
export function upsertMany<Table extends SQLiteTable>(
  table: Table,
  key: SQLiteColumn,
  rows: readonly Table["$inferInsert"][],
): SQL[] {
  const names = Object.keys(rows[0] ?? {});
  const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
  const columns = list(names.map((name) => sql`${sql.identifier(name)}`));
  const values = sql.raw(names.map((_, position) => `value ->> ${position}`).join(", "));
  const changes = list(
    names
      .filter((name) => name !== key.name)
      .map((name) => sql`${sql.identifier(name)} = excluded.${sql.identifier(name)}`),
  );
  const tuples = rows.map((row: Record<string, unknown>) => names.map((name) => row[name]));
  // Without `where true`, SQLite reads ON as the start of a join.
  return asJsonArrays(tuples).map(
    (json) => sql`
      insert into ${table} (${columns}) select ${values} from json_each(${json}) where true
      on conflict (${sql.identifier(key.name)}) do update set ${changes}`,
  );
}
