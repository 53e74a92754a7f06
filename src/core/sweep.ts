import { type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Instant } from "./clock.ts";
import type { Write } from "./database/batch.ts";
import { among } from "./database/sql.ts";
import type { Job, JobContext } from "./operation.ts";

const ROWS_PER_SWEEP = 1000;

/** A job that deletes, or otherwise deals with, the rows that are `due`, a bounded number at a time. */
export function sweep<Table extends SQLiteTable>(
  name: string,
  table: Table,
  due: (now: Instant) => SQL | undefined,
  deal: (context: JobContext, which: SQL) => readonly Write[] = ({ db }, which) => [
    db.delete(table).where(which),
  ],
): Job {
  return {
    name,
    async plan(context) {
      const rowid = sql<number>`${table}.rowid`;
      const isDue = due(context.now);
      const rows = await context.db.all<{ id: number }>(
        sql`select ${rowid} as id from ${table} where ${isDue} limit ${ROWS_PER_SWEEP}`,
      );
      // The condition is repeated because a concurrent request may have changed a row since it was read.
      return rows.length === 0
        ? []
        : deal(
            context,
            sql`${among(
              rowid,
              rows.map(({ id }) => id),
            )} and ${isDue}`,
          );
    },
  };
}
