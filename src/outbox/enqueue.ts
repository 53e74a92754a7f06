import type { SQL, SQLWrapper } from "drizzle-orm";
import { sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import type { Write } from "../core/database/batch.ts";
import type { Planner } from "../core/database/reader.ts";
import { newId } from "../core/ids.ts";
import { type OutboxItem, outbox } from "./tables.ts";

/** Put the write in the command's batch, and the id in its `dispatch`. */
export function enqueue(
  db: Planner,
  now: Instant,
  item: Pick<OutboxItem, "kind" | "subject_id" | "partition_key">,
): { id: string; write: Write } {
  const id = newId("outbox");
  const fresh = { id, status: "pending", attempts: 0, due_at: now, created_at: now } as const;
  return { id, write: db.insert(outbox).values({ ...item, ...fresh }) };
}

/** A column of the latest item in a partition, or null. */
export function latestIn(
  partition: string | SQLWrapper,
  column: "status" | "attempts" | "due_at" | "id",
): SQL {
  return sql`(select latest.${sql.raw(column)} from ${outbox} as latest where latest.lane = ${partition} order by latest.seq desc limit 1)`;
}

interface Sharing {
  /** While this holds, an item that is already there will do its work. */
  readonly unless: SQL;
  /** Waits for the lease of the one before to run out, so that a burst gathers behind it. */
  readonly isSpaced?: true;
}

/** For an item that sends whatever has piled up for its receiver. It is decided in SQL, so racing calls queue one. */
export function enqueueOnce(
  now: Instant,
  { kind, subject_id, partition_key }: Pick<OutboxItem, "kind" | "subject_id" | "partition_key">,
  { unless, isSpaced }: Sharing,
): { id: string; write: Write } {
  const id = newId("outbox");
  const dueAt = isSpaced ? sql`max(${now}, coalesce(${latestIn(partition_key, "due_at")}, ''))` : now;
  return {
    id,
    write: sql`insert into ${outbox} (id, kind, subject_id, lane, status, attempts, due_at, created_at)
      select ${id}, ${kind}, ${subject_id}, ${partition_key}, 'pending', 0, ${dueAt}, ${now} where not coalesce(${unless}, false)`,
  };
}
