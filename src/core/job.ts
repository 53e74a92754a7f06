import { type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Instant } from "./clock.ts";
import type { Config } from "./config.ts";
import { Conflict, commit, type Write } from "./database/batch.ts";
import { openPlanner, type Planner } from "./database/reader.ts";
import { among } from "./database/sql.ts";
import { explainFailure } from "./failure.ts";
import { log } from "./log.ts";
import type { Runtime } from "./pipeline/call.ts";

export interface JobContext {
  readonly db: Planner;
  readonly now: Instant;
  readonly config: Config;
}

export interface PassContext extends JobContext {
  readonly requestId: string;
  /** For a pass that must claim its work before it calls another server. */
  commit(writes: readonly Write[]): Promise<unknown>;
}

/** Work for cron. Runs may overlap or be missed, so a pass must be safe to run twice, or late. */
export interface Job {
  readonly name: string;
  readonly maxPasses?: number;
  /** The writes of one bounded pass, or none when nothing is left to do. */
  plan(context: PassContext): Promise<readonly Write[]>;
}

/** Keeps one run of all the jobs inside D1's 1,000 queries an invocation. The next run takes what is left. */
const MAX_PASSES = 8;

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
      // The condition is repeated because a rival may have changed a row since it was read.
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

export async function runJob(job: Job, runtime: Runtime, now: Instant): Promise<void> {
  const { connection, config, requestId } = runtime;
  const context: PassContext = {
    db: openPlanner(connection),
    now,
    config,
    requestId,
    commit: (writes) => commit(connection, { writes }),
  };
  try {
    for (let passes = 0; passes < (job.maxPasses ?? MAX_PASSES); passes += 1) {
      const writes = await job.plan(context);
      if (writes.length === 0) return;
      await context.commit(writes);
    }
  } catch (error) {
    // A conflict means that a rival got there first. No job's failure may stop the others.
    if (error instanceof Conflict) return;
    log({ request_id: requestId, job: job.name, fault: explainFailure(error).fault });
  }
}
