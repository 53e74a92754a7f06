import { z } from "zod";
import { equalsIfGiven } from "../core/database/sql.ts";
import { query } from "../core/operation.ts";
import { pageFields, pageOf, readPage } from "../core/paging.ts";
import { operator } from "../identity/access.ts";
import { outboxItemSchema } from "./schemas.ts";
import { OUTBOX_STATUSES, outbox } from "./tables.ts";

export const listOutbox = query({
  id: "listOutbox",
  method: "GET",
  path: "/api/v1/platform/outbox",
  tag: "Operators",
  summary: "List outgoing e-mail and webhooks",
  description: "Newest first, with no content. `sent` means that the provider or store accepted it.",
  access: operator("outbox:read"),
  input: z.strictObject({ status: z.enum(OUTBOX_STATUSES).optional(), ...pageFields }),
  example: { status: "failed" },
  output: pageOf(outboxItemSchema),
  run: ({ db }, input) =>
    readPage(
      {
        select: db.select().from(outbox),
        seq: outbox.seq,
        where: equalsIfGiven(outbox.status, input.status),
      },
      input,
    ),
});
