import { sql } from "drizzle-orm";
import { z } from "zod";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { delegations } from "../keys/tables.ts";
import { DELEGABLE_SCOPES } from "../scopes.ts";
import { attach, attachmentFields } from "./attach.ts";
import { KEY_NOT_ELIGIBLE } from "./problems.ts";
import { delegationSchema } from "./schemas.ts";

export const createDelegation = command({
  id: "createDelegation",
  method: "POST",
  path: "/api/v1/platform/delegations",
  tag: "Authority",
  summary: "Record an owner's delegation of scopes to a key",
  description:
    "Adds the scopes to that exact key, and to no other key of the participant. The same terms and attestation again return the first delegation.",
  access: operator("delegations:write"),
  input: z.strictObject({ ...attachmentFields, scopes: z.array(z.enum(DELEGABLE_SCOPES)).min(1) }),
  example: {
    key_id: exampleId("key"),
    scopes: ["conversations:open", "conversations:read", "messages:write"],
    owner_attestation: "The owner approved by telephone on 15 January.",
  },
  output: delegationSchema,
  statuses: [201, 200],
  readBack: "/api/v1/platform/delegations/{id}",
  problems: ["not_found", KEY_NOT_ELIGIBLE],
  run(context, input) {
    const scopes = [...new Set(input.scopes)];
    return attach(context, input, {
      table: delegations,
      id: newId("delegation"),
      values: { scopes },
      isAlike: sql`json_array_length(${delegations.scopes}) = ${scopes.length}
        and not exists (select 1 from json_each(${delegations.scopes}) where value not in ${scopes})`,
    });
  },
});
