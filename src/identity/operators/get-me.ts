import { z } from "zod";
import { query } from "../../core/operation.ts";
import { anyOperator } from "../access.ts";
import { keyId } from "../keys/schemas.ts";
import { operatorId } from "./schemas.ts";

export const getOperatorMe = query({
  id: "getOperatorMe",
  method: "GET",
  path: "/api/v1/platform/me",
  tag: "Operators",
  summary: "See what this operator key may do",
  description: "Needs no permission.",
  access: anyOperator,
  input: z.strictObject({}),
  example: {},
  output: z.object({
    operator_id: operatorId,
    key_id: keyId,
    scopes: z
      .array(z.string())
      .meta({ description: "The key's scopes that its operator's permissions allow" }),
  }),
  run: async ({ caller }) => ({
    operator_id: caller.principalId,
    key_id: caller.keyId,
    scopes: [...caller.scopes],
  }),
});
