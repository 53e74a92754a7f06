import { env } from "cloudflare:workers";

/** Every row of every table, by table name, the search index's own tables included. */
export async function dumpTables() {
  const { results: tables } = await env.DB.prepare(
    "select name from sqlite_master where type = 'table' and name not glob '_cf_*' and sql not like 'create virtual%'",
  ).all();
  const contents = await env.DB.batch(tables.map(({ name }) => env.DB.prepare(`select * from "${name}"`)));
  return Object.fromEntries(tables.map(({ name }, index) => [name, contents[index].results]));
}

export async function dumpText() {
  return JSON.stringify(await dumpTables());
}

export async function rows(sql, ...parameters) {
  const { results } = await env.DB.prepare(sql)
    .bind(...parameters)
    .all();
  return results;
}

/** Settings under which `interfere` runs just before the first `times` batches that have a statement like `write`. */
export function beforeCommit(interfere, { write = /^insert/, times = 1 } = {}) {
  let done = 0;
  const writes = new WeakSet();
  const prepare = (sql) => ({
    bind(...parameters) {
      const statement = env.DB.prepare(sql).bind(...parameters);
      if (write.test(sql)) writes.add(statement);
      return statement;
    },
  });
  async function batch(statements) {
    if (done < times && statements.some((statement) => writes.has(statement))) {
      done += 1;
      await interfere(statements);
    }
    return env.DB.batch(statements);
  }
  return { settings: { DB: { prepare, batch } } };
}
