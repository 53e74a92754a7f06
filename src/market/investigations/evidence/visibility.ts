import { and, eq, type SQL } from "drizzle-orm";
import type { Caller } from "../../../core/access.ts";
import type { Address } from "../find.ts";
import { evidence } from "../tables.ts";

/** An operator sees all of an investigation's evidence, and a member only its own. */
export function isVisibleTo(caller: Caller, { investigation_id }: Address): SQL | undefined {
  return and(
    eq(evidence.investigation_id, investigation_id),
    caller.credential === "operator" ? undefined : eq(evidence.submitted_by, caller.principalId),
  );
}
