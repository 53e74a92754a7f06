import { z } from "zod";
import { query } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { APPS_PATH, appId, appSchema, EXAMPLE_APP_ID, findApp } from "./views.ts";

export const getApp = query({
  id: "getApp",
  method: "GET",
  path: `${APPS_PATH}/{id}`,
  tag: "Exchange: operators",
  summary: "Read an app",
  description: "With what it owes or is owed.",
  access: operator("exchange:read"),
  input: z.strictObject({ id: appId }),
  example: { id: EXAMPLE_APP_ID },
  output: appSchema,
  versioned: true,
  run: (context, { id }) => findApp(context, id),
});
