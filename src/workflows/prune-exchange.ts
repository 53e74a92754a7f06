import { and, inArray, isNull, lte, sql } from "drizzle-orm";
import { before, DAY_MS } from "../core/clock.ts";
import type { Job } from "../core/operation.ts";
import { sweep } from "../core/sweep.ts";
import { acknowledgments, deliveries } from "../exchange/deliveries/tables.ts";
import { handoffLinks, handoffs } from "../exchange/handoffs/tables.ts";
import { activityHours } from "../exchange/metrics/tables.ts";
import { rollingSweep } from "./rolling-sweep.ts";

/** As far back as an activity report reaches. */
const RETENTION_MS = 90 * DAY_MS;

export const pruneExchange: readonly Job[] = [
  sweep(
    "pruneHandoffs",
    handoffs,
    (now) => and(isNull(handoffs.session_hash), lte(handoffs.created_at, before(now, RETENTION_MS))),
    ({ db }, which) => [
      sql`insert into ${handoffLinks} (id, store_origin)
        select id, store_origin from ${handoffs} where ${which} and status <> 'test_delivered'`,
      db.delete(handoffs).where(which),
    ],
  ),
  sweep(
    "pruneTestDeliveries",
    deliveries,
    (now) => and(isNull(deliveries.publisher_id), lte(deliveries.created_at, before(now, RETENTION_MS))),
    ({ db }, which) => [
      db
        .delete(acknowledgments)
        .where(
          inArray(
            acknowledgments.receipt_id,
            db.select({ id: deliveries.receipt_id }).from(deliveries).where(which),
          ),
        ),
      db.delete(deliveries).where(which),
    ],
  ),
  // A day more, since a report begins with the whole of its first hour.
  rollingSweep("pruneActivity", activityHours, (now) =>
    lte(activityHours.hour, before(now, RETENTION_MS + DAY_MS)),
  ),
];
