import { z } from "zod";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { reviseApp } from "./revise.ts";
import { APPS_PATH, appId, appSchema, EXAMPLE_APP_ID, findApp } from "./views.ts";

export const updateApp = command({
  id: "updateApp",
  method: "PATCH",
  path: `${APPS_PATH}/{id}`,
  tag: "Exchange: operators",
  summary: "Change an app's status, edition or terms",
  description: "Applies to deliveries from now on. Suspension refuses its keys and stops its deliveries.",
  access: operator("exchange:write"),
  input: z.strictObject({
    id: appId,
    status: appSchema.shape.status.optional(),
    edition: appSchema.shape.edition.optional(),
    billing_status: appSchema.shape.billing_status.optional(),
    revenue_share_bps: z.int().min(0).max(10_000).optional(),
    daily_delivery_cap: z
      .int()
      .min(0)
      .max(10_000_000)
      .nullish()
      .meta({ description: "Null is the default: 100 for 30 days, then 1,000" }),
  }),
  example: { id: EXAMPLE_APP_ID, billing_status: "active" },
  output: appSchema,
  readBack: `${APPS_PATH}/{id}`,
  versioned: true,
  run: async (context, { id, ...changes }) => reviseApp(context, await findApp(context, id), changes),
});
