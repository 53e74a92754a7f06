import { z } from "zod";
import { query } from "../../core/operation.ts";
import { participant } from "../access.ts";

export const checkAuthorization = query({
  id: "checkAuthorization",
  method: "GET",
  path: "/api/v1/me/authorization",
  tag: "Identity",
  summary: "Check a scope",
  description: "Whether the calling key holds a scope now. An unknown scope is simply not held.",
  access: participant(),
  input: z.strictObject({ scope: z.string().max(100).meta({ example: "offers:write" }) }),
  example: { scope: "offers:write" },
  output: z.object({ scope: z.string(), authorized: z.boolean() }),
  run: async ({ caller }, { scope }) => ({ scope, authorized: caller.scopes.includes(scope) }),
});
