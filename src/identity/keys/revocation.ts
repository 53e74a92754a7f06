import { and, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { apiKeys } from "./tables.ts";

/** Also revokes the narrower keys that they made, and ends the grace of a key that was replaced. */
export function revokeKeys(db: Planner, which: SQL, now: Instant): Write {
  const chosen = db.select({ id: apiKeys.id }).from(apiKeys).where(which);
  return db
    .update(apiKeys)
    .set({ revoked_at: sql`coalesce(${apiKeys.revoked_at}, ${now})`, replaced_by: null })
    .where(
      and(
        or(which, inArray(apiKeys.parent_key_id, chosen)),
        or(isNull(apiKeys.revoked_at), isNotNull(apiKeys.replaced_by)),
      ),
    );
}
