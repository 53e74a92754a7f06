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
