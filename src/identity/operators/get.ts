import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { findPrincipal } from "../principals.ts";
import { operatorId, operatorSchema, operatorView } from "./schemas.ts";

export const getOperator = query({
  id: "getOperator",
  method: "GET",
  path: "/api/v1/platform/operators/{id}",
  tag: "Operators",
  summary: "Read an operator",
  description: "An operator's name, status and permissions.",
  access: operator("operators:read"),
  input: z.strictObject({ id: operatorId }),
  example: { id: exampleId("operator") },
  output: operatorSchema,
  versioned: true,
  run: async ({ db }, { id }) => operatorView(await findPrincipal(db, "operator", id)),
});
