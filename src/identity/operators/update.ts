import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { findPrincipal, revisePrincipal } from "../principals.ts";
import { keepAnAdministrator } from "./administrator.ts";
import { mustHold } from "./hold.ts";
import { LAST_ADMINISTRATOR } from "./problems.ts";
import {
  operatorId,
  operatorName,
  operatorSchema,
  operatorStatus,
  operatorView,
  permissionList,
} from "./schemas.ts";

const STORED_STATUS = { active: "active", disabled: "suspended" } as const;

export const updateOperator = command({
  id: "updateOperator",
  method: "PATCH",
  path: "/api/v1/platform/operators/{id}",
  tag: "Operators",
  summary: "Change or disable an operator",
  description:
    "Its keys follow at once. The calling key must hold every permission that the operator has, before and after.",
  access: operator("operators:write"),
  input: z.strictObject({
    id: operatorId,
    name: operatorName.optional(),
    permissions: permissionList.optional(),
    status: operatorStatus.optional(),
  }),
  example: { id: exampleId("operator"), status: "disabled" },
  output: operatorSchema,
  versioned: true,
  problems: [LAST_ADMINISTRATOR],
  async run(context, { id, name, permissions, status }) {
    const current = await findPrincipal(context.db, "operator", id);
    const entitled = mustHold(context, [...(current.permissions ?? []), ...(permissions ?? [])]);
    context.checkVersion(current.version);
    const changes = { name, permissions, status: status && STORED_STATUS[status] };
    const { revised, writes } = revisePrincipal(context.db, current, changes);
    return {
      result: operatorView(revised),
      resource: id,
      writes: [entitled, ...writes, keepAnAdministrator(context.now)],
    };
  },
});
