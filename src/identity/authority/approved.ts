import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { id, instant } from "../../core/fields.ts";

export const ownerGrantFields = {
  key_id: id("key", "The one key that it applies to"),
  status: z.enum(["active", "expired", "revoked", "ended_with_key"]),
  owner_attestation: z.string(),
  created_at: instant,
  expires_at: instant.nullable().meta({ description: "With none, it lasts as long as its key" }),
  revoked_at: instant.nullable(),
};

type Dates = Record<"expires_at" | "revoked_at", Instant | null>;

export type OwnerGrantStatus = z.infer<typeof ownerGrantFields.status>;

export function withStatus<Row extends Dates>(
  grant: Row,
  key: Dates,
  now: Instant,
): Row & { status: OwnerGrantStatus } {
  const hasPassed = (date: Instant | null): boolean => date !== null && date <= now;
  if (grant.revoked_at) return { ...grant, status: "revoked" };
  if (hasPassed(grant.expires_at)) return { ...grant, status: "expired" };
  return { ...grant, status: key.revoked_at || hasPassed(key.expires_at) ? "ended_with_key" : "active" };
}
