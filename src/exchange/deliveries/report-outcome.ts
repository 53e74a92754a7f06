import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { agentKey, memberOf } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { EDITIONS } from "../editions.ts";
import { cents } from "../intents/task.ts";
import { countActivity } from "../metrics/counters.ts";
import { checkReceiptId, readDelivery } from "./find.ts";
import { DELIVERY_UNAVAILABLE, INVALID_RECEIPT_ID } from "./problems.ts";
import { receiptId } from "./schemas.ts";
import { deliveries } from "./tables.ts";
import { DELIVERIES_PATH } from "./urls.ts";

const VERIFIED_DELIVERY_REQUIRED = problemKind("verified_delivery_required", 409, "Delivery not verified", {
  advice: "Acknowledge the receipt as `verified`, then report its outcome.",
});

export const reportDeliveryOutcome = command({
  id: "reportDeliveryOutcome",
  method: "POST",
  path: `${DELIVERIES_PATH}/{receipt_id}/outcome`,
  tag: "Exchange: stores",
  summary: "Report a sale, or no sale",
  description:
    "For a delivery that you verified, also after it has expired. A later report replaces the earlier one. Publishers see only totals.",
  access: agentKey("report"),
  input: z.strictObject({
    receipt_id: receiptId,
    converted: z.boolean(),
    order_value_cents: cents.nullish().meta({ description: "Counted only with `converted: true`" }),
  }),
  example: { receipt_id: exampleId("aindeliv"), converted: true, order_value_cents: 15_900 },
  output: z.object({
    ok: z.literal(true),
    receipt_id: receiptId,
    converted: z.boolean(),
    order_value_cents: z.int().nullable(),
  }),
  readBack: `${DELIVERIES_PATH}/{receipt_id}/status`,
  problems: [INVALID_RECEIPT_ID, DELIVERY_UNAVAILABLE, VERIFIED_DELIVERY_REQUIRED],
  perMinute: 120,
  async run({ db, caller }, { receipt_id, converted, order_value_cents }) {
    checkReceiptId(receipt_id);
    const [me, pushed] = await Promise.all([
      readParty(db, memberOf(caller)).then(found),
      readDelivery(db, memberOf(caller), receipt_id),
    ]);
    if (!pushed)
      throw new Problem(
        EDITIONS[me.app.edition].unknownOutcomeIsConflict ? VERIFIED_DELIVERY_REQUIRED : DELIVERY_UNAVAILABLE,
      );
    const { delivery } = pushed;
    if (!delivery.verified_at) throw new Problem(VERIFIED_DELIVERY_REQUIRED);

    const outcome = { converted, order_value_cents: converted ? (order_value_cents ?? null) : null };
    const wasSale = Number(delivery.converted);
    const change = {
      sales: Number(converted) - wasSale,
      sales_cents: (outcome.order_value_cents ?? 0) - (delivery.order_value_cents ?? 0),
    };
    const asRead = sql`coalesce(${deliveries.converted}, 0) = ${wasSale} and ${deliveries.order_value_cents} is ${delivery.order_value_cents}`;
    const parties = [delivery.member_id, delivery.publisher_id].filter((id) => id !== null);
    return {
      result: { ok: true as const, receipt_id, ...outcome },
      resource: receipt_id,
      writes: [
        db
          .update(deliveries)
          .set(outcome)
          .where(and(eq(deliveries.receipt_id, receipt_id), asRead)),
        guardOneChanged(),
        ...parties.map((id) => countActivity(db, id, delivery.created_at, change)),
      ],
    };
  },
});
