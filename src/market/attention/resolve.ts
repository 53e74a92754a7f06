import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { contactRequests } from "../contacts/tables.ts";
import { NOTIFICATIONS_PATH } from "./artifact.ts";
import { deliveries, notifications } from "./tables.ts";
import {
  notificationColumns,
  notificationId,
  notificationSchema,
  notificationView,
  ofItsDelivery,
  ofItsRequest,
} from "./views.ts";

export const getNotification = query({
  id: "getNotification",
  method: "GET",
  path: `${NOTIFICATIONS_PATH}/{jti}`,
  tag: "Notifications",
  summary: "Resolve a notification",
  description:
    "An artifact's `destination`, which answers after it expires too. Reading acknowledges and accepts nothing. If an e-mail was queued, the first read is noted in `first_resolved_at`.",
  access: participant("contact_requests:read"),
  input: z.strictObject({ jti: notificationId }),
  example: { jti: exampleId("notification") },
  output: notificationSchema,
  async run({ db, now, caller }, { jti }) {
    const row = await db
      .select(notificationColumns)
      .from(notifications)
      .innerJoin(contactRequests, ofItsRequest)
      .leftJoin(deliveries, ofItsDelivery)
      .where(and(eq(notifications.id, jti), eq(notifications.seller_id, caller.principalId)))
      .get();
    const view = notificationView(found(row));
    return view.email_queued ? { ...view, first_resolved_at: view.first_resolved_at ?? now } : view;
  },
  bookkeeping({ db, now }, { id, first_resolved_at }) {
    if (first_resolved_at !== now) return [];
    const unresolved = and(eq(deliveries.notification_id, id), isNull(deliveries.first_resolved_at));
    return [db.update(deliveries).set({ first_resolved_at }).where(unresolved)];
  },
});
