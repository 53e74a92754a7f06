import { and, desc, eq, gte } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { instant, instantInput } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { mapPage, olderThan, type Page, type PageRequest, pageFields, toPage } from "../../core/paging.ts";
import { outbox } from "../../outbox/tables.ts";
import { type Pushed, statusOf } from "./find.ts";
import { deliveryStatus, receiptId } from "./schemas.ts";
import { deliveries } from "./tables.ts";

// A delivery without its content, which outlives deletion and expiry.

export const deliverySummary = z.object({
  receipt_id: receiptId,
  intent_id: z.string(),
  destination_domain: z.string(),
  price_cents: z.int(),
  status: deliveryStatus,
  created_at: instant,
});

export const deliveryRecord = z
  .object({
    ...deliverySummary.shape,
    error: z.string().nullable().meta({ description: "Why the last push failed" }),
    attempts: z.int(),
    content: z
      .enum(["available", "deleted", "expired"])
      .meta({ description: "Whether it can still be read" }),
    verified_at: instant.nullable(),
    converted: z.boolean().nullable(),
    order_value_cents: z.int().nullable(),
    expires_at: instant,
  })
  .meta({ id: "DeliveryRecord" });

type DeliveryRecord = z.infer<typeof deliveryRecord>;

export function recordOf(pushed: Pushed, now: Instant): DeliveryRecord {
  const { delivery } = pushed;
  const push = pushed.push ?? delivery.pruned_push;
  return {
    ...delivery,
    status: statusOf(pushed, now),
    error: push?.last_error ?? null,
    attempts: push?.attempts ?? 0,
    content: delivery.expires_at <= now ? "expired" : delivery.receipt ? "available" : "deleted",
  };
}

export const recordFilters = {
  since: instantInput.optional().meta({ description: "Made at or after this time" }),
  ...pageFields,
};

export async function readRecords(
  { db, now }: QueryContext,
  memberId: string,
  { since, cursor, limit }: PageRequest & { since?: Instant },
): Promise<Page<DeliveryRecord>> {
  const { created_at, seq } = deliveries;
  const rows = await db
    .select({ delivery: deliveries, push: outbox })
    .from(deliveries)
    .leftJoin(outbox, eq(outbox.id, deliveries.outbox_id))
    .where(
      and(
        eq(deliveries.member_id, memberId),
        since ? gte(created_at, since) : undefined,
        olderThan(cursor, created_at, seq),
      ),
    )
    .orderBy(desc(created_at), desc(seq))
    .limit(limit + 1);
  return mapPage(
    toPage(rows, limit, ({ delivery }) => [delivery.created_at, delivery.seq]),
    (row) => recordOf(row, now),
  );
}
