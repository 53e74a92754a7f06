import { and, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { apiKeys } from "./tables.ts";

/** Also ends the grace of a key that was replaced. */
export function revokeKeys(db: Planner, which: SQL, now: Instant): Write {
  return db
    .update(apiKeys)
    .set({ revoked_at: sql`coalesce(${apiKeys.revoked_at}, ${now})`, replaced_by: null })
    .where(and(which, or(isNull(apiKeys.revoked_at), isNotNull(apiKeys.replaced_by))));
}
