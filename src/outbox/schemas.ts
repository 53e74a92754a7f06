import { z } from "zod";
import { id, instant } from "../core/fields.ts";
import { OUTBOX_STATUSES } from "./tables.ts";

export const outboxItemSchema = z
  .object({
    id: id("outbox", "The item's id"),
    kind: z.string(),
    subject_id: z.string().meta({ description: "What it carries" }),
    status: z.enum(OUTBOX_STATUSES),
    attempts: z.int(),
    due_at: instant.meta({ description: "The next try, while it is pending" }),
    last_error: z.string().nullable(),
    created_at: instant,
  })
  .meta({ id: "OutboxItem", description: "An e-mail or webhook" });
