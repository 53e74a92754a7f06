import { type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { type Instant, MINUTE_MS } from "../core/clock.ts";
import type { Job } from "../core/operation.ts";
import { sweep } from "../core/sweep.ts";

const ROWS_PER_MINUTE = sql.raw("1000");

/**
 * A sweep for rows that no index finds, or among which many are kept. Each minute it looks at the next range of
 * the table, and starts again at the end, so its cost does not grow with the table.
 */
export function rollingSweep(
  name: string,
  table: SQLiteTable,
  due: (now: Instant) => SQL,
  deal?: Parameters<typeof sweep>[3],
): Job {
  const ranges = sql`(select max(rowid) / ${ROWS_PER_MINUTE} + 1 from ${table})`;
  const dueInRange = (now: Instant): SQL => {
    const start = sql`(${Math.floor(Date.parse(now) / MINUTE_MS)} % ${ranges} * ${ROWS_PER_MINUTE})`;
    return sql`${table}.rowid >= ${start} and ${table}.rowid < ${start} + ${ROWS_PER_MINUTE} and ${due(now)}`;
  };
  return { ...sweep(name, table, dueInRange, deal), maxPasses: 1 };
}
