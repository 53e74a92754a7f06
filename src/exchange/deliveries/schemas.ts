import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { type Acknowledgment, APPLICATIONS, type Delivery, EVENT_TYPES } from "./tables.ts";

export const receiptId = id(
  "aindeliv",
  "The receipt's id. In the 2026-11-01 edition it starts with aixdeliv_.",
);

const text = z.string().max(200);

/** In the order in which it is signed. */
export const reference = z.strictObject({
  receipt_id: text,
  member_id: text,
  receipt_sha256: text,
  task_id: text,
  revision: z.int(),
  expires_at: text,
});

export function referenceOf({
  receipt_id,
  member_id,
  receipt_sha256,
  task_id,
  revision,
  expires_at,
}: Delivery): z.infer<typeof reference> {
  return { receipt_id, member_id, receipt_sha256, task_id, revision, expires_at };
}

export const deliveryEvent = z.object({
  id: z.string(),
  receipt_id: receiptId,
  receipt_sha256: z.string(),
  task_id: z.string(),
  revision: z.int(),
  event_type: z.enum(EVENT_TYPES),
  application: z.enum(APPLICATIONS),
  occurred_at: instant,
  recorded_at: instant,
});

export function eventsOf(
  { receipt_sha256, task_id, revision }: Delivery,
  recorded: readonly Acknowledgment[],
): z.infer<typeof deliveryEvent>[] {
  return recorded.map((event) => ({ ...event, receipt_sha256, task_id, revision }));
}

export const deliveryStatus = z.enum(["pending", "claimed", "needs_retry", "permanently_failed"]);
