import { eq } from "drizzle-orm";
import { guard, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { lackOf } from "../../core/pipeline/authorize.ts";
import { operator } from "../access.ts";
import { someKeyHolds } from "../keys/live.ts";
import { apiKeys } from "../keys/tables.ts";
import type { OperatorPermission } from "../scopes.ts";

/** Nobody grants, or takes away, what they lack. */
export function mustHold({ caller, now, config }: CommandContext, permissions: readonly string[]): Write {
  for (const permission of permissions) {
    const lack = lackOf(operator(permission as OperatorPermission), caller, config);
    if (lack) throw lack;
  }
  return guard(someKeyHolds(eq(apiKeys.id, caller.keyId), permissions, now));
}
