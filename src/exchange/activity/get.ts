import { z } from "zod";
import { query } from "../../core/operation.ts";
import { agentKey } from "../access.ts";
import { readActivity } from "./read.ts";
import { activity, days } from "./schemas.ts";

export const getActivity = query({
  id: "getActivity",
  method: "GET",
  path: "/api/aix/activity",
  tag: "Exchange: publishers",
  summary: "Read my recent activity",
  description:
    "A publisher's intents, handoffs and earnings, or a store's deliveries and spend, in the key's own environment.",
  access: agentKey("activity"),
  input: z.strictObject({ days }),
  example: { days: 30 },
  output: activity,
  perMinute: 60,
  run: async (context, input) =>
    (await readActivity(context, context.caller.environment, input.days)).figures,
});
