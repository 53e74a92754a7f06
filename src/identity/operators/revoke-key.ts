import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { findKey } from "../keys/find.ts";
import { revokeKeys } from "../keys/revocation.ts";
import { keyId, keyView } from "../keys/schemas.ts";
import { apiKeys } from "../keys/tables.ts";
import { keepAnAdministrator } from "./administrator.ts";
import { LAST_ADMINISTRATOR } from "./problems.ts";

export const revokeKey = command({
  id: "revokeKey",
  method: "DELETE",
  path: "/api/v1/platform/keys/{key_id}",
  tag: "Operators",
  summary: "Revoke a key",
  description:
    "Takes effect at once, even for a request in flight. The last administrator's last key is kept.",
  access: operator("keys:revoke"),
  input: z.strictObject({ key_id: keyId }),
  example: { key_id: exampleId("key") },
  output: keyView,
  problems: [LAST_ADMINISTRATOR],
  async run({ db, now }, input) {
    const key = await findKey(db, input.key_id);
    return {
      result: { ...key, revoked_at: key.revoked_at ?? now },
      resource: key.id,
      writes: [
        revokeKeys(db, eq(apiKeys.id, key.id), now),
        ...(key.kind === "operator" ? [keepAnAdministrator(now)] : []),
      ],
    };
  },
});
