import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { contactRequests, REQUEST_STATUSES } from "../contacts/tables.ts";
import { DIRECTION_FOR, direction } from "../contacts/views.ts";
import { sideOf } from "../sides.ts";
import { readRequestsWithRecords, requestWithRecord } from "./requests.ts";

export const listContactRequests = query({
  id: "listContactRequests",
  method: "GET",
  path: "/api/v1/my/contact-requests",
  tag: "Contact requests",
  summary: "List my contact requests",
  description: "Newest first. A buyer's are sent, and a seller's received.",
  access: orOwner(participant("contact_requests:read")),
  input: z.strictObject({
    direction: direction.optional(),
    status: z.enum(REQUEST_STATUSES).optional(),
    ...pageFields,
  }),
  example: { direction: "received", status: "pending" },
  output: pageOf(requestWithRecord),
  async run(context, input) {
    if (input.direction && input.direction !== DIRECTION_FOR[sideOf(context.caller)])
      return { items: [], next_cursor: null };
    return readRequestsWithRecords(context, equalsIfGiven(contactRequests.status, input.status), input);
  },
});
