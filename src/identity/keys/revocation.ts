import { and, isNull, type SQL } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { apiKeys } from "./tables.ts";

export function revokeKeys(db: Planner, which: SQL, now: Instant): Write {
  return db
    .update(apiKeys)
    .set({ revoked_at: now })
    .where(and(which, isNull(apiKeys.revoked_at)));
}
