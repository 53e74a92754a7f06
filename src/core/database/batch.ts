import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import type { Problem } from "../problems/problem.ts";
import { type Connection, DatabaseError, type Statement } from "./connection.ts";

interface Guard {
  readonly condition: SQLWrapper;
  readonly refusal?: Problem;
}

/** A statement that has not run: a Drizzle builder, raw SQL or a guard. */
export type Write = SQLWrapper | Guard;

/**
 * Aborts the batch unless `condition` holds at that point in it. With no `refusal`, a failure means that a concurrent request
 * changed what the command read, and the command is simply run again.
 */
export function guard(condition: SQLWrapper, refusal?: Problem): Write {
  return { condition, refusal };
}

/** After an UPDATE or DELETE of one row, this makes it a compare-and-swap. */
export function guardOneChanged(refusal?: Problem): Write {
  return guard(sql`changes() = 1`, refusal);
}

/** A guard or a unique constraint aborted the batch. Nothing was written. */
export class Conflict extends Error {
  readonly refusal: Problem | undefined;

  constructor(message: string, refusal?: Problem) {
    super(message);
    this.refusal = refusal;
  }
}

/** Integers that concurrent requests contend for, by name, read once the writes have run. */
export type Assignments = Readonly<Record<string, SQL>>;

export interface Batch {
  readonly writes: readonly Write[];
  readonly assigned?: Assignments;
  readonly dryRun?: boolean;
  /** Holds once these writes have committed, which makes it safe to send them again after a lost connection. */
  readonly isCommitted?: SQLWrapper;
}

const dialect = new SQLiteAsyncDialect();

/** SQLite has no RAISE outside triggers, but a bad JSON path fails with its own text in the message. */
function abort(message: SQL): SQL {
  return sql`json_extract('{}', ${message})`;
}

function compile(write: Write, position: number): Statement {
  if (!("condition" in write)) return dialect.sqlToQuery(write.getSQL());
  const failure = abort(sql.raw(`'guard:${position}'`));
  return dialect.sqlToQuery(sql`select case when (${write.condition}) then 1 else ${failure} end as held`);
}

/** One write outside any command, with the rows of its RETURNING clause. */
export async function commitReturning<Returned>(
  connection: Connection,
  write: SQLWrapper,
): Promise<Returned[]> {
  const [rows = []] = await connection.send([compile(write, 0)]);
  return rows as Returned[];
}

export function asJsonObject(assigned: Assignments): SQL {
  const members = Object.entries(assigned).map(([name, value]) => sql`${name}, (${value})`);
  return sql`json_object(${sql.join(members, sql`, `)})`;
}

/**
 * Runs all of the writes or none, and returns the assigned values. A dry run ends in a statement that always
 * fails, so reaching it proves that every guard and constraint passed.
 */
export async function commit(connection: Connection, batch: Batch): Promise<Record<string, number>> {
  const values = asJsonObject(batch.assigned ?? {});
  const last = sql`select ${batch.dryRun ? abort(sql`'dry-run:' || ${values}`) : values} as assigned`;
  const once = batch.isCommitted && guard(sql`not (${batch.isCommitted})`);
  const writes = once ? [once, ...batch.writes] : batch.writes;
  const statements = [...writes, last].map(compile);
  try {
    const results = await (once ? connection.sendRepeatable(statements) : connection.send(statements));
    return JSON.parse(String(results.at(-1)?.[0]?.assigned));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    const dryRunValues = /dry-run:(\{.*\})/.exec(error.message)?.[1];
    if (dryRunValues) return JSON.parse(dryRunValues);
    const failed = writes[Number(/guard:(\d+)/.exec(error.message)?.[1])];
    if (once && failed === once) return commit(connection, { writes: [], assigned: batch.assigned });
    if (failed && "condition" in failed) throw new Conflict(error.message, failed.refusal);
    if (error.message.includes("UNIQUE constraint failed")) throw new Conflict(error.message);
    throw error;
  }
}

/** The writes that add events, after whose commit someone may need waking. */
export const eventWrites = new WeakSet<Write>();
