import { and, eq, isNull } from "drizzle-orm";
import { after, DAY_MS, type Instant } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { keyedHash } from "../../core/hashes.ts";
import { type App, apps, type Member } from "./tables.ts";

const PROBATION = { lastsMs: 30 * DAY_MS, dailyCap: 100 };
const USUAL_DAILY_CAP = 1000;

/** The most paid deliveries that a publisher may have in one UTC day. */
export function dailyCapOf(
  { app, principal }: { app: Pick<App, "daily_delivery_cap">; principal: { created_at: Instant } },
  now: Instant,
): number {
  const isNew = now < after(principal.created_at, PROBATION.lastsMs);
  return app.daily_delivery_cap ?? (isNew ? PROBATION.dailyCap : USUAL_DAILY_CAP);
}

export function receiverSecretOf(config: Config, member: Pick<Member, "id" | "secret_generation">): string {
  return keyedHash(config.exchangeSecret, "receiver-secret", member.id, member.secret_generation);
}

export function markConnected(db: Planner, appId: string, now: Instant): Write {
  return db
    .update(apps)
    .set({ connected_at: now })
    .where(and(eq(apps.id, appId), isNull(apps.connected_at)));
}
