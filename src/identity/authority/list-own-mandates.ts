import { eq } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { participant } from "../access.ts";
import { readGrants } from "./manage.ts";
import { MANDATES, mandateSchema } from "./schemas.ts";
import { mandates } from "./tables.ts";

export const listMyMandates = query({
  id: "listMyMandates",
  method: "GET",
  path: "/api/v1/my/mandates",
  tag: "Credits",
  summary: "List this key's mandates",
  description: "Their limits and what has been spent under each, newest first.",
  access: participant("credits:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(mandateSchema),
  run: (context, input) => readGrants(context, MANDATES, eq(mandates.key_id, context.caller.keyId), input),
});
