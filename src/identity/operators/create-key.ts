import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { issueKey } from "../keys/issue.ts";
import { apiKeySecret, keyView } from "../keys/schemas.ts";
import { findPrincipal } from "../principals.ts";
import { mustHold } from "./hold.ts";
import { operatorId, permissionList } from "./schemas.ts";

export const createOperatorKey = command({
  id: "createOperatorKey",
  method: "POST",
  path: "/api/v1/platform/operators/{id}/keys",
  tag: "Operators",
  summary: "Issue an operator key",
  description:
    "A call made with the key may do what both its scopes and the operator's permissions allow. The calling key must hold every scope that it gives, and every permission of that operator, in whose name the key will act.",
  access: operator("operators:write"),
  input: z.strictObject({ id: operatorId, scopes: permissionList }),
  example: { id: exampleId("operator"), scopes: ["participants:read"] },
  output: z.object({ ...keyView.shape, api_key: apiKeySecret }),
  statuses: [201],
  readBack: "/api/v1/platform/keys/{id}",
  secrets: ["api_key"],
  async run(context, { id, scopes }) {
    const { db, now } = context;
    const holder = await findPrincipal(db, "operator", id);
    const { key, secret, write } = issueKey(db, now, {
      kind: "operator",
      principal_id: id,
      scopes,
      expires_at: null,
    });
    return {
      result: { ...key, api_key: secret },
      resource: key.id,
      writes: [mustHold(context, [...(holder.permissions ?? []), ...scopes]), write],
    };
  },
});
