import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { participantWriting } from "../../identity/access.ts";
import { endRequest } from "./end.ts";
import { findRequest } from "./find.ts";
import { CONTACT_REQUEST_NOT_PENDING } from "./problems.ts";
import { DECLINE_REASONS } from "./tables.ts";
import { contactRequestSchema, contactRequestView, requestId } from "./views.ts";

export const declineContactRequest = command({
  id: "declineContactRequest",
  method: "POST",
  path: "/api/v1/my/contact-requests/{id}/decline",
  tag: "Contact requests",
  summary: "Decline a request that I received",
  description: "Free. The buyer sees the reason.",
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
        emit(context.now, { type: "contact_request.declined", to: request.buyer_id, data }),
      ],
    };
  },
});
