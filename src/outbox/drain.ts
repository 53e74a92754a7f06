import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import pLimit from "p-limit";
import { after, currentInstant, type Instant, MINUTE_MS } from "../core/clock.ts";
import { commit, commitReturning } from "../core/database/batch.ts";
import { Connection } from "../core/database/connection.ts";
import { openPlanner } from "../core/database/reader.ts";
import { among } from "../core/database/sql.ts";
import { explainFailure } from "../core/failure.ts";
import { log } from "../core/log.ts";
import type { Runtime } from "../core/pipeline/call.ts";
import type { Attempt, OutboxHandler } from "./handler.ts";
import { type OutboxItem, outbox } from "./tables.ts";

/** Longer than a run of slow tries can take, so that overlapping runs never send an item twice. It is also the gap between digests. */
const LEASE_MS = 4 * MINUTE_MS;
/** Each takes a few queries, and an invocation has 1,000. */
const ITEMS_PER_RUN = 100;
/** A partition's items go one at a time, so this many ten-second timeouts must fit in the lease. */
const ITEMS_PER_PARTITION = 20;
/** An invocation may wait on six connections, and D1 needs one. A seventh would time out in the queue. */
const SENDS_AT_ONCE = 5;

function isDue(now: Instant): SQL {
  return sql`${outbox.status} = 'pending' and ${outbox.due_at} <= ${now}`;
}

/** The oldest of each partition, then the second oldest of each, and so on. */
function fairShare(now: Instant): SQL {
  return sql`${outbox.seq} in (
    select seq from (
      select seq, due_at, row_number() over (partition by ${outbox.partition_key} order by due_at) as place
      from ${outbox} indexed by outbox_due where ${isDue(now)}
    ) where place <= ${ITEMS_PER_PARTITION} order by place, due_at limit ${ITEMS_PER_RUN})`;
}

function nextState(
  item: OutboxItem,
  attempt: Attempt,
  handler: OutboxHandler,
  now: Instant,
): Partial<OutboxItem> {
  const last_error = attempt.error ?? null;
  if (attempt.outcome !== "retry") return { status: attempt.outcome, last_error };
  const delayMs = handler.retryDelaysMs[item.attempts - 1];
  return delayMs === undefined
    ? { status: "failed", last_error }
    : { due_at: after(now, delayMs), last_error };
}

/** Tries the named items, or with none named, those that are due. A slow receiver holds one connection, and so delays no other. */
export async function drainOutbox(
  outboxHandlers: readonly OutboxHandler[],
  { requestId, config, bindings }: Pick<Runtime, "requestId" | "config" | "bindings">,
  ids?: readonly string[],
): Promise<void> {
  const connection = new Connection(bindings.DB);
  const db = openPlanner(connection);
  const report = (error: unknown): void =>
    log({ request_id: requestId, job: "outbox", fault: explainFailure(error).fault });

  async function send(item: OutboxItem): Promise<void> {
    const handler = outboxHandlers.find(({ kind }) => kind === item.kind);
    if (!handler) throw new Error(`No handler sends ${item.kind}`);
    const now = currentInstant();
    const attempt = await handler.send({ db, now, config, bindings }, item).catch((error): Attempt => {
      report(error);
      return { outcome: "retry", error: "internal_error" };
    });
    const stillMine = and(
      eq(outbox.seq, item.seq),
      eq(outbox.attempts, item.attempts),
      eq(outbox.status, "pending"),
    );
    const record = db
      .update(outbox)
      .set(nextState(item, attempt, handler, now))
      .where(stillMine);
    await commit(connection, { writes: [record, ...(attempt.writes ?? [])] });
  }

  const now = currentInstant();
  const claim = db
    .update(outbox)
    .set({ attempts: sql`${outbox.attempts} + 1`, due_at: after(now, LEASE_MS) })
    .where(ids ? and(among(outbox.id, ids), isDue(now)) : fairShare(now))
    // Rows come back under their SQL names.
    .returning({
      ...getTableColumns(outbox),
      partition_key: sql`${outbox.partition_key}`.as("partition_key"),
    });
  const claimed = await commitReturning<OutboxItem>(connection, claim).catch(report);
  const whenFree = pLimit(SENDS_AT_ONCE);
  const partitions = [...Map.groupBy(claimed ?? [], ({ partition_key }) => partition_key).values()];
  await Promise.all(
    partitions.map(async (items) => {
      for (const item of items) await whenFree(send, item).catch(report);
    }),
  );
}
