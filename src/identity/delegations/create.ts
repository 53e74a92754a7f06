import { z } from "zod";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../grants.ts";
import { attachmentFields, attachTo } from "../keys/attach.ts";
import { DELEGABLE_SCOPES } from "../scopes.ts";
import { delegationSchema } from "./schemas.ts";
import { delegations } from "./tables.ts";

export const createDelegation = command({
  id: "createDelegation",
  method: "POST",
  path: "/api/v1/platform/delegations",
  tag: "Authority",
  summary: "Record an owner's delegation of scopes to a key",
  description: "Adds the scopes to that exact key, and to no other key of the participant.",
  access: operator("delegations:write"),
  input: z.strictObject({ ...attachmentFields, scopes: z.array(z.enum(DELEGABLE_SCOPES)).min(1) }),
  example: {
    key_id: exampleId("key"),
    scopes: ["conversations:open", "conversations:read", "messages:write"],
    owner_attestation: "The owner approved by telephone on 15 January.",
  },
  output: delegationSchema,
  statuses: [201],
  readBack: "/api/v1/platform/delegations/{id}",
  problems: ["not_found", "key_not_eligible"],
  async run(context, input) {
    const { dates, keyIsEligible } = await attachTo(context, input);
    const delegation = { ...input, ...dates, id: newId("delegation"), scopes: [...new Set(input.scopes)] };
    return {
      result: { ...delegation, status: "active" as const },
      resource: delegation.id,
      writes: [keyIsEligible, context.db.insert(delegations).values(delegation)],
    };
  },
});
