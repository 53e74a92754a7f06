import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { id, instant } from "../../core/fields.ts";
import { keyStatus } from "../keys/status.ts";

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
  const own = keyStatus(grant, now);
  const hasOutlivedKey = own === "active" && keyStatus(key, now) !== "active";
  return { ...grant, status: hasOutlivedKey ? "ended_with_key" : own };
}
