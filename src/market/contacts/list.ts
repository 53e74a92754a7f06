import { and } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { isPartyTo, sideOf } from "../sides.ts";
import { contactRequests, REQUEST_STATUSES } from "./tables.ts";
import { contactRequestSchema, contactRequestView, DIRECTION_FOR, direction } from "./views.ts";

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
  output: pageOf(contactRequestSchema),
  async run({ db, caller }, input) {
    const side = sideOf(caller);
    if (input.direction && input.direction !== DIRECTION_FOR[side]) return { items: [], next_cursor: null };
    const where = and(
      isPartyTo(contactRequests, caller),
      equalsIfGiven(contactRequests.status, input.status),
    );
    const page = await readPage(
      { select: db.select().from(contactRequests), seq: contactRequests.seq, where },
      input,
    );
    return mapPage(page, (row) => contactRequestView(row, side));
  },
});
