import { and, eq, type SQL } from "drizzle-orm";
import type { Actor } from "../../../core/access.ts";
import type { Address } from "../find.ts";
import { evidence } from "../tables.ts";

/** An operator sees all of an investigation's evidence, and a member only its own. */
export function isVisibleTo(caller: Actor, { investigation_id }: Address): SQL | undefined {
  return and(
    eq(evidence.investigation_id, investigation_id),
    caller.kind === "operator" ? undefined : eq(evidence.submitted_by, caller.principalId),
  );
}
