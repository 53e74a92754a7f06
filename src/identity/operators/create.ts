import { z } from "zod";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { newPrincipal } from "../principals.ts";
import { principals } from "../tables.ts";
import { mustHold } from "./hold.ts";
import { operatorName, operatorSchema, operatorView, permissionList } from "./schemas.ts";

export const createOperator = command({
  id: "createOperator",
  method: "POST",
  path: "/api/v1/platform/operators",
  tag: "Operators",
  summary: "Create an operator",
  description: "The calling key must itself hold every permission that it gives.",
  access: operator("operators:write"),
  input: z.strictObject({ name: operatorName, permissions: permissionList }),
  example: { name: "Support desk", permissions: ["participants:read"] },
  output: operatorSchema,
  statuses: [201],
  readBack: "/api/v1/platform/operators/{id}",
  async run(context, { name, permissions }) {
    const created = newPrincipal(context.now, { id: newId("operator"), kind: "operator", name, permissions });
    return {
      result: operatorView(created),
      resource: created.id,
      writes: [mustHold(context, permissions), context.db.insert(principals).values(created)],
    };
  },
});
