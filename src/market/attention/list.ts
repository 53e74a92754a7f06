import { eq } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { participant } from "../../identity/access.ts";
import { contactRequests } from "../contacts/tables.ts";
import { NOTIFICATIONS_PATH } from "./artifact.ts";
import { deliveries, notifications } from "./tables.ts";
import {
  notificationColumns,
  notificationSchema,
  notificationView,
  ofItsDelivery,
  ofItsRequest,
} from "./views.ts";

export const listNotifications = query({
  id: "listNotifications",
  method: "GET",
  path: NOTIFICATIONS_PATH,
  tag: "Notifications",
  summary: "List my notifications",
  description: "One for each contact request received, newest first, expired ones included.",
  access: participant("contact_requests:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(notificationSchema),
  async run({ db, caller }, input) {
    const select = db
      .select(notificationColumns)
      .from(notifications)
      .innerJoin(contactRequests, ofItsRequest)
      .leftJoin(deliveries, ofItsDelivery);
    const where = eq(notifications.seller_id, caller.principalId);
    return mapPage(await readPage({ select, seq: notifications.seq, where }, input), notificationView);
  },
});
