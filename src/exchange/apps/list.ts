import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { apps } from "./tables.ts";
import { APPS_PATH, appSchema, readApps } from "./views.ts";

export const listApps = query({
  id: "listApps",
  method: "GET",
  path: APPS_PATH,
  tag: "Exchange: operators",
  summary: "List publishers and stores",
  description: "Newest first, each with what it owes or is owed.",
  access: operator("exchange:read"),
  input: z.strictObject({ role: appSchema.shape.role.optional(), ...pageFields }),
  example: {},
  output: pageOf(appSchema),
  run: (context, input) => readApps(context, equalsIfGiven(apps.role, input.role), input),
});
