import { z } from "zod";
import { query } from "../../core/operation.ts";
import { agentKey, memberOf } from "../access.ts";
import { deliverySummary, readRecords, recordFilters } from "./records.ts";
import { DELIVERIES_PATH } from "./urls.ts";

export const subscribeIntents = query({
  id: "subscribeIntents",
  method: "GET",
  path: DELIVERIES_PATH,
  tag: "Exchange: stores",
  summary: "Poll my deliveries",
  description: "Newest first. Follow `next_cursor` to miss none, and read each one by its `receipt_id`.",
  access: agentKey("subscribe"),
  input: z.strictObject(recordFilters),
  example: { limit: 20 },
  output: z.object({
    delivery_mode: z.literal("pull"),
    deliveries: z.array(deliverySummary),
    next_cursor: z.string().nullable(),
  }),
  perMinute: 60,
  async run(context, input) {
    const { items, next_cursor } = await readRecords(context, memberOf(context.caller), input);
    return { delivery_mode: "pull" as const, deliveries: items, next_cursor };
  },
});
