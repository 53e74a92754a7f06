import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../core/clock.ts";
import { guardOneChanged, type Write } from "../core/database/batch.ts";
import type { Planner } from "../core/database/reader.ts";
import { exampleId } from "../core/ids.ts";
import { command } from "../core/operation.ts";
import { found, Problem } from "../core/problems/problem.ts";
import { operator } from "../identity/access.ts";
import { NOT_RETRYABLE } from "./problems.ts";
import { outboxItemSchema } from "./schemas.ts";
import { outbox } from "./tables.ts";

/** Makes an item due now. One that had used up its tries gets one more. */
export function requeue(db: Planner, now: Instant, id: string): Write[] {
  const unsent = and(eq(outbox.id, id), inArray(outbox.status, ["pending", "failed"]));
  return [
    db.update(outbox).set({ status: "pending", due_at: now }).where(unsent),
    guardOneChanged(new Problem(NOT_RETRYABLE)),
  ];
}

export const retryOutboxItem = command({
  id: "retryOutboxItem",
  method: "POST",
  path: "/api/v1/platform/outbox/{id}/retry",
  tag: "Operators",
  summary: "Try an e-mail or webhook again now",
  description: "What has expired or been deleted meanwhile is still not sent.",
  access: operator("outbox:retry"),
  input: z.strictObject({ id: outboxItemSchema.shape.id }),
  example: { id: exampleId("outbox") },
  output: outboxItemSchema,
  problems: [NOT_RETRYABLE],
  openWorld: true,
  async run({ db, now }, { id }) {
    const item = found(await db.select().from(outbox).where(eq(outbox.id, id)).get());
    return {
      result: { ...item, status: "pending" as const, due_at: now },
      resource: id,
      writes: requeue(db, now, id),
      dispatch: [id],
    };
  },
});
