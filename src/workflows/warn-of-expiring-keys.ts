import { lte, sql } from "drizzle-orm";
import { sweep } from "../core/sweep.ts";
import { emit } from "../events/emit.ts";
import { apiKeys } from "../identity/keys/tables.ts";

export const warnOfExpiringKeys = sweep(
  "warnOfExpiringKeys",
  apiKeys,
  (now) => lte(apiKeys.warn_at, now),
  ({ db, now }, which) => [
    emit(now, {
      type: "key.expiring",
      to: apiKeys.principal_id,
      data: {
        key_id: apiKeys.id,
        expires_at: apiKeys.expires_at,
        self_renew_until: apiKeys.self_renew_until,
      },
      each: sql`from ${apiKeys} where ${which} and ${apiKeys.revoked_at} is null`,
    }),
    db.update(apiKeys).set({ warn_at: null }).where(which),
  ],
);
