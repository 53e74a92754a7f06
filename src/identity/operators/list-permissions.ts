import { z } from "zod";
import { query } from "../../core/operation.ts";
import { pageOf } from "../../core/paging.ts";
import { operator } from "../access.ts";
import { OPERATOR_PERMISSIONS } from "../scopes.ts";

export const listPermissions = query({
  id: "listPermissions",
  method: "GET",
  path: "/api/v1/platform/permissions",
  tag: "Operators",
  summary: "List permissions",
  description: "Everything that an operator can be allowed to do, on one page.",
  access: operator("operators:read"),
  input: z.strictObject({}),
  example: {},
  output: pageOf(z.object({ name: z.string().meta({ example: "audit:read" }), description: z.string() })),
  run: async () => ({
    items: Object.entries(OPERATOR_PERMISSIONS).map(([name, description]) => ({ name, description })),
    next_cursor: null,
  }),
});
