import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { sideOf } from "../sides.ts";
import { findRequest } from "./find.ts";
import { contactRequestSchema, contactRequestView, requestId } from "./views.ts";

export const getContactRequest = query({
  id: "getContactRequest",
  method: "GET",
  path: "/api/v1/my/contact-requests/{id}",
  tag: "Contact requests",
  summary: "Read a contact request",
  description: "For its buyer and its seller. Once opened, it names the conversation.",
  access: orOwner(participant("contact_requests:read")),
  input: z.strictObject({ id: requestId }),
  example: { id: exampleId("request") },
  output: contactRequestSchema,
  run: async (context, { id }) => contactRequestView(await findRequest(context, id), sideOf(context.caller)),
});
