import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../grants.ts";
import { keyView } from "./schemas.ts";
import { apiKeys } from "./tables.ts";

export const listKeys = query({
  id: "listKeys",
  method: "GET",
  path: "/api/v1/platform/keys",
  tag: "Operators",
  summary: "List keys",
  description: "Keys of every kind, newest first, without their secrets.",
  access: operator("keys:read"),
  input: z.strictObject({
    principal_id: z.string().optional().meta({ description: "Only this holder's keys" }),
    ...pageFields,
  }),
  example: {},
  output: pageOf(keyView),
  run({ db }, input) {
    const where = equalsIfGiven(apiKeys.principal_id, input.principal_id);
    return readPage({ select: db.select().from(apiKeys), seq: apiKeys.seq, where }, input);
  },
});
