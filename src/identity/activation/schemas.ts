import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { id, instant } from "../../core/fields.ts";
import { participantId } from "../participants/schemas.ts";
import type { Invitation } from "../participants/tables.ts";
import { ROLES, type Role } from "../scopes.ts";
import { type Approval, PURPOSES } from "./tables.ts";

/** Sellers and buyers have the same calls, under ids such as `createSellerInvitation`. */
export function titled<R extends Role>(role: R): Capitalize<R> {
  return (role.charAt(0).toUpperCase() + role.slice(1)) as Capitalize<R>;
}

export const invitationId = id("invitation", "The invitation's id");

export const hex256 = z.string().regex(/^[0-9a-f]{64}$/, "Must be 64 lowercase hex characters");

export const clientSecret = hex256.meta({
  description: "32 random bytes that the agent made and kept, in hex",
});

export const invitationSchema = z
  .object({
    public_id: invitationId,
    role: z.enum(ROLES),
    status: z.enum(["pending", "activated", "expired", "cancelled"]),
    display_name: z.string(),
    contact_email: z.string(),
    participant_id: participantId.nullable(),
    created_at: instant,
    expires_at: instant.meta({ description: "The deadline for the first activation" }),
  })
  .meta({ id: "Invitation" });

export function invitationView(row: Omit<Invitation, "seq">, now: Instant): z.infer<typeof invitationSchema> {
  if (row.participant_id) return { ...row, status: "activated" };
  if (row.cancelled_at) return { ...row, status: "cancelled" };
  return { ...row, status: row.expires_at <= now ? "expired" : "pending" };
}

export const approvalSchema = z
  .object({
    id: id("approval", "The approval's id"),
    invitation_public_id: invitationId,
    purpose: z.enum(PURPOSES),
    status: z.enum(["unused", "redeemed", "cancelled", "expired"]),
    carry_over: z.boolean(),
    self_renew_until: instant.nullable(),
    owner_attestation: z.string(),
    approved_by: z.string().meta({ description: "The operator who recorded it" }),
    created_at: instant,
    expires_at: instant,
  })
  .meta({ id: "Approval" });

export function approvalView(row: Omit<Approval, "seq">, now: Instant): z.infer<typeof approvalSchema> {
  if (row.redeemed_at) return { ...row, status: "redeemed" };
  if (row.cancelled_at) return { ...row, status: "cancelled" };
  return { ...row, status: row.expires_at <= now ? "expired" : "unused" };
}
