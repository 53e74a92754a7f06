import { and, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import type { Reader } from "../../core/database/reader.ts";
import { Problem } from "../../core/problems/problem.ts";
import { type OutboxItem, outbox } from "../../outbox/tables.ts";
import { EDITIONS } from "../editions.ts";
import { DELIVERY_UNAVAILABLE, INVALID_RECEIPT_ID } from "./problems.ts";
import type { deliveryStatus } from "./schemas.ts";
import { type Acknowledgment, acknowledgments, type Delivery, deliveries } from "./tables.ts";

const RECEIPT_ID = new RegExp(
  `^(${Object.values(EDITIONS)
    .map(({ receiptPrefix }) => receiptPrefix)
    .join("|")})_[0-9a-f]{32}$`,
);

export interface Pushed {
  readonly delivery: Delivery;
  readonly push: OutboxItem | null;
}

export async function readDelivery(
  db: Reader,
  memberId: string,
  receiptId: string,
): Promise<Pushed | undefined> {
  return db
    .select({ delivery: deliveries, push: outbox })
    .from(deliveries)
    .leftJoin(outbox, eq(outbox.id, deliveries.outbox_id))
    .where(and(eq(deliveries.receipt_id, receiptId), eq(deliveries.member_id, memberId)))
    .get();
}

export function checkReceiptId(receiptId: string): void {
  if (!RECEIPT_ID.test(receiptId)) throw new Problem(INVALID_RECEIPT_ID);
}

/** Also one whose content is gone. */
export async function findDelivery(db: Reader, memberId: string, receiptId: string): Promise<Pushed> {
  checkReceiptId(receiptId);
  const pushed = await readDelivery(db, memberId, receiptId);
  if (!pushed) throw new Problem(DELIVERY_UNAVAILABLE);
  return pushed;
}

/** `revisionAtStore` selects a member id, a task id and a revision. */
export function readPaidDelivery(db: Reader, revisionAtStore: SQL): Promise<Delivery | undefined> {
  const { member_id, task_id, revision } = deliveries;
  return db
    .select()
    .from(deliveries)
    .where(sql`(${member_id}, ${task_id}, ${revision}) = (${revisionAtStore})`)
    .get();
}

export async function readAcknowledgments(db: Reader, receiptId: string): Promise<Acknowledgment[]> {
  return db
    .select()
    .from(acknowledgments)
    .where(eq(acknowledgments.receipt_id, receiptId))
    .orderBy(sql`rowid`);
}

/** Undefined once deleted or expired, whether or not cron has erased it yet. */
export function receiptOf(delivery: Delivery, now: Instant): string | undefined {
  return (delivery.expires_at > now && delivery.receipt) || undefined;
}

export function statusOf({ delivery, push }: Pushed, now: Instant): z.infer<typeof deliveryStatus> {
  if (delivery.verified_at) return "claimed";
  if (push?.status === "failed" || !receiptOf(delivery, now)) return "permanently_failed";
  return push?.status === "pending" && push.last_error ? "needs_retry" : "pending";
}
