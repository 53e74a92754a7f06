import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { participant } from "../../identity/access.ts";
import { endRequest } from "./end.ts";
import { findRequest } from "./find.ts";
import { CONTACT_REQUEST_NOT_PENDING } from "./problems.ts";
import { contactRequestSchema, contactRequestView, requestId } from "./views.ts";

export const withdrawContactRequest = command({
  id: "withdrawContactRequest",
  method: "POST",
  path: "/api/v1/my/contact-requests/{id}/withdraw",
  tag: "Contact requests",
  summary: "Withdraw a request that I sent",
  description: "Possible while it is pending. It still counts toward the daily limit.",
  access: participant("contact_requests:write"),
  input: z.strictObject({ id: requestId }),
  example: { id: exampleId("request") },
  output: contactRequestSchema,
  readBack: "/api/v1/my/contact-requests/{id}",
  problems: [CONTACT_REQUEST_NOT_PENDING],
  openWorld: true,
  async run(context, { id }) {
    const request = await findRequest(context, id, "buyer");
    const { ended, writes } = endRequest(context, request, { status: "withdrawn" });
    const data = { contact_request_id: id, public_id: request.offer_id };
    return {
      result: contactRequestView(ended, "buyer"),
      resource: id,
      writes: [
        ...writes,
        emit(context.now, { type: "contact_request.withdrawn", to: request.seller_id, data }),
      ],
    };
  },
});
