import { eq } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { newId } from "../../core/ids.ts";
import { Problem } from "../../core/problems/problem.ts";
import { auditEvents } from "../../core/tables.ts";
import { issueKey } from "../keys/issue.ts";
import { someKeyHolds } from "../keys/live.ts";
import { newPrincipal } from "../principals.ts";
import { EVERY_PERMISSION } from "../scopes.ts";
import { principals } from "../tables.ts";
import { LAST_ADMINISTRATOR } from "./problems.ts";

/** Nobody grants what they lack, so a permission that no working key holds would be lost for good. */
export function keepAnAdministrator(now: Instant): Write {
  const remains = someKeyHolds(eq(principals.kind, "operator"), EVERY_PERMISSION, now);
  return guard(remains, new Problem(LAST_ADMINISTRATOR));
}

/** For whoever holds the database itself. No route leads here. */
export function appointAdministrator(db: Planner, now: Instant): { secret: string; writes: Write[] } {
  const id = newId("operator");
  const scopes = EVERY_PERMISSION;
  const administrator = newPrincipal(now, {
    id,
    kind: "operator",
    name: "Administrator",
    permissions: scopes,
  });
  const { secret, write } = issueKey(db, now, {
    kind: "operator",
    principal_id: id,
    scopes,
    expires_at: null,
  });
  const audit = db.insert(auditEvents).values({
    id: newId("audit"),
    occurred_at: now,
    operation: "appointAdministrator",
    resource_id: id,
    request_id: newId("req"),
  });
  return { secret, writes: [db.insert(principals).values(administrator), write, audit] };
}
