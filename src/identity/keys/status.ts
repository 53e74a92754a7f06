import type { Instant } from "../../core/clock.ts";

/** What `isLive` decides in SQL, for a key, a delegation or a mandate that has been read. */
export function keyStatus(
  { revoked_at, expires_at }: Readonly<Record<"revoked_at" | "expires_at", Instant | null>>,
  now: Instant,
): "active" | "expired" | "revoked" {
  if (revoked_at) return "revoked";
  return expires_at && expires_at <= now ? "expired" : "active";
}
