import { eq, getTableColumns } from "drizzle-orm";
import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { type ContactRequest, contactRequests } from "../contacts/tables.ts";
import { contactRequestSchema, contactRequestView } from "../contacts/views.ts";
import { deliveries, notifications } from "./tables.ts";

export const notificationId = id("notification", "The notification's id, which is its artifact's `jti`");

export const notificationSchema = z
  .object({
    id: notificationId,
    artifact: z.string().meta({ description: "A compact JWS. It proves its origin and grants nothing." }),
    contact_request: contactRequestSchema,
    email_queued: z.boolean().meta({ description: "Says nothing of whether the e-mail arrived" }),
    first_resolved_at: instant.nullable().meta({ description: "Recorded only when an e-mail was queued" }),
    created_at: instant,
    expires_at: instant.meta({ description: "Of the artifact. The notification stays readable." }),
  })
  .meta({ id: "Notification", description: "A seller's signed notice of a contact request" });

export const ofItsRequest = eq(contactRequests.id, notifications.contact_request_id);
export const ofItsDelivery = eq(deliveries.notification_id, notifications.id);

export const notificationColumns = {
  ...getTableColumns(notifications),
  request: contactRequests,
  delivery: deliveries,
};

type Row = typeof notifications.$inferSelect & {
  request: ContactRequest;
  delivery: typeof deliveries.$inferSelect | null;
};

export function notificationView({ request, delivery, ...row }: Row): z.infer<typeof notificationSchema> {
  return {
    ...row,
    contact_request: contactRequestView(request, "seller"),
    email_queued: delivery !== null,
    first_resolved_at: delivery?.first_resolved_at ?? null,
  };
}
