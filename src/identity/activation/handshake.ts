import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { canonicalJson, sha256Hex } from "../../core/hashes.ts";
import type { QueryContext } from "../../core/operation.ts";
import { PROTOCOL_VERSION } from "../../core/protocol.ts";
import { KEY_LIFETIME_DAYS } from "../keys/issue.ts";
import { type Invitation, invitations, type Participant, participants } from "../participants/tables.ts";
import { PROFILES, ROLES, type Role } from "../scopes.ts";
import { activationRefused } from "./identify.ts";
import { invitationId } from "./schemas.ts";
import { type Approval, approvals, PURPOSES } from "./tables.ts";

export const activationContext = z
  .object({
    protocol_version: z.string(),
    origin: z.string().meta({ description: "Check that this is the origin that your owner trusts" }),
    invitation_public_id: invitationId,
    display_name: z.string(),
    role: z.enum(ROLES),
    purpose: z.enum(PURPOSES),
    profile: z.string().meta({ example: "seller_pilot_v1" }),
    scopes: z.array(z.string()),
    key_lifetime_days: z.int(),
    carry_over: z.boolean(),
    self_renew_until: instant.nullable(),
    redeem_by: instant,
  })
  .meta({ id: "ActivationContext", description: "The terms that a redemption accepts" });

export interface Handshake {
  readonly approval: Approval;
  readonly invitation: Invitation;
  /** Null before the first activation. */
  readonly participant: Participant | null;
  readonly context: z.infer<typeof activationContext>;
  readonly context_hash: string;
}

/** The approval behind the caller's token, provided that the invitation and the client secret match it too. */
export async function findHandshake(
  { db, caller, config }: QueryContext,
  role: Role,
  input: { public_id: string; client_secret: string },
): Promise<Handshake> {
  const row = await db
    .select({ approval: approvals, invitation: invitations, participant: participants })
    .from(approvals)
    .innerJoin(invitations, eq(invitations.public_id, approvals.invitation_public_id))
    .leftJoin(participants, eq(participants.id, invitations.participant_id))
    .where(
      and(
        eq(approvals.id, caller.keyId),
        eq(approvals.client_binding_hash, sha256Hex(input.client_secret)),
        isNull(approvals.redeemed_at),
        eq(invitations.public_id, input.public_id),
        eq(invitations.role, role),
      ),
    )
    .get();
  if (!row) throw activationRefused();
  const context = {
    protocol_version: PROTOCOL_VERSION,
    origin: config.origin,
    invitation_public_id: row.invitation.public_id,
    display_name: row.invitation.display_name,
    role,
    purpose: row.approval.purpose,
    profile: PROFILES[role].name,
    scopes: PROFILES[role].scopes,
    key_lifetime_days: KEY_LIFETIME_DAYS,
    carry_over: row.approval.carry_over,
    self_renew_until: row.approval.self_renew_until,
    redeem_by: row.approval.expires_at,
  };
  return { ...row, context, context_hash: sha256Hex(canonicalJson(context)) };
}
