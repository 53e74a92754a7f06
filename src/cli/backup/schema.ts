import type { Database } from "../database.ts";
import { Failure } from "../failure.ts";
import type { Table } from "./file.ts";

export const SNAPSHOT_PREFIX = "souk_snapshot_";

/** Rows pass through this table on their way in. It lasts until a restore is complete. */
export const PIECES = "souk_restore";

/** Leaves out FTS5's tables, SQLite's and D1's. */
export async function tableNames(database: Database): Promise<string[]> {
  const rows = await database.query(`
    select name from pragma_table_list
    where schema = 'main' and type = 'table' and name not glob 'sqlite_*' and name not glob '_cf_*' order by name`);
  return rows.map(({ name }) => String(name));
}

export async function appliedMigrations(database: Database): Promise<string[]> {
  const rows = await database.query("select name from d1_migrations order by id");
  return rows.map(({ name }) => String(name));
}

/** Foreign keys cannot be turned off in D1, so each table comes after those that it refers to. */
export async function describeTables(database: Database, names: readonly string[]): Promise<Table[]> {
  const rows = await database.query(`
    select listed.value as name,
      (select group_concat(name, ' ' order by cid) from pragma_table_info(listed.value)) as columns,
      (select json_group_array("table") from pragma_foreign_key_list(listed.value)) as parents
    from json_each('${JSON.stringify(names)}') as listed`);
  const ordered = new Map<string, Table>();
  while (ordered.size < rows.length) {
    const isPlaced = (name: unknown): boolean => ordered.has(String(name));
    const next = rows.find(
      ({ name, parents }) => !isPlaced(name) && JSON.parse(String(parents)).every(isPlaced),
    );
    if (!next) throw new Failure("The database's foreign keys form a circle, so it could not be restored.");
    ordered.set(String(next.name), { name: String(next.name), columns: String(next.columns).split(" ") });
  }
  return [...ordered.values()];
}
