import { type AnyD1Database, type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { wait } from "../clock.ts";
import type { Connection, Row, Statement } from "./connection.ts";

/** What a query gets. Reads that start together, as under `Promise.all`, are one round trip and one snapshot. */
export type Reader = Pick<DrizzleD1Database, "select" | "selectDistinct" | "all">;

/** What a command gets. It can also describe writes, which only the pipeline can execute. */
export type Planner = Reader & Pick<DrizzleD1Database, "insert" | "update" | "delete">;

export function openPlanner(connection: Connection): Planner {
  const read = gatherReads(connection);
  const client = {
    prepare: (sql: string) => ({
      bind: (...params: unknown[]) => {
        // As a subquery a statement cannot write, and SQLite renames repeated columns, which D1 would merge.
        const rows = (): Promise<Row[]> => read({ sql: `select * from (${sql})`, params });
        return {
          all: async () => ({ results: await rows() }),
          raw: async () => (await rows()).map(Object.values),
        };
      },
    }),
  };
  return drizzle(client as unknown as AnyD1Database);
}

function gatherReads(connection: Connection): (statement: Statement) => Promise<Row[]> {
  let gathering: { statements: Statement[]; results: Promise<Row[][]> } | undefined;
  return async (statement) => {
    if (!gathering) {
      const statements: Statement[] = [];
      const results = wait(0).then(() => {
        gathering = undefined;
        return connection.sendRepeatable(statements);
      });
      gathering = { statements, results };
    }
    const position = gathering.statements.push(statement) - 1;
    return (await gathering.results)[position] ?? [];
  };
}
