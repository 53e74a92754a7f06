import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { participantWriting } from "../../identity/access.ts";
import type { Filed } from "../reports/tables.ts";
import { newReport, reports } from "../reports/tables.ts";
import { endRequest } from "./end.ts";
import { findRequest } from "./find.ts";
import { CONTACT_REQUEST_NOT_PENDING } from "./problems.ts";
import type { ContactRequest } from "./tables.ts";
import { DECLINE_REASONS } from "./tables.ts";
import { contactRequestSchema, contactRequestView, requestId } from "./views.ts";

function spamReport({ id, seller_id, buyer_id, offer_id }: ContactRequest, now: Instant): Filed {
  return newReport(now, {
    reporter_id: seller_id,
    participant_id: buyer_id,
    offer_id,
    contact_request_id: id,
    reason: "spam",
  });
}

export const declineContactRequest = command({
  id: "declineContactRequest",
  method: "POST",
  path: "/api/v1/my/contact-requests/{id}/decline",
  tag: "Contact requests",
  summary: "Decline a request that I received",
  description: "Free. The buyer sees the reason, and `spam` also reports the request to the operator.",
  access: participantWriting("contact_requests:read"),
  input: z.strictObject({ id: requestId, reason: z.enum(DECLINE_REASONS).optional() }),
  example: { id: exampleId("request"), reason: "price_too_low" },
  output: contactRequestSchema,
  readBack: "/api/v1/my/contact-requests/{id}",
  problems: [CONTACT_REQUEST_NOT_PENDING],
  openWorld: true,
  async run(context, { id, reason = null }) {
    const request = await findRequest(context, id, "seller");
    const { ended, writes } = endRequest(context, request, { status: "declined", decline_reason: reason });
    const data = { contact_request_id: id, public_id: request.offer_id, reason };
    return {
      result: contactRequestView(ended, "seller"),
      resource: id,
      writes: [
        ...writes,
        ...(reason === "spam" ? [context.db.insert(reports).values(spamReport(request, context.now))] : []),
        emit(context.now, { type: "contact_request.declined", to: request.buyer_id, data }),
      ],
    };
  },
});
