import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { contactRequests } from "../contacts/tables.ts";
import { requestId } from "../contacts/views.ts";
import { readRequestsWithRecords, requestWithRecord } from "./requests.ts";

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
  output: requestWithRecord,
  run: async (context, { id }) =>
    found((await readRequestsWithRecords(context, eq(contactRequests.id, id), { limit: 1 })).items[0]),
});
