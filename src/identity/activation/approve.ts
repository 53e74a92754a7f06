import { eq, exists, sql } from "drizzle-orm";
import { z } from "zod";
import { after, earlier, type Instant, MINUTE_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { instantInput } from "../../core/fields.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { exampleId, newId, newSecret } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { operator } from "../access.ts";
import { lastSelfRenewal } from "../authority/carry-over.ts";
import { ownerAttestation } from "../authority/schemas.ts";
import { checkSelfRenewal } from "../keys/issue.ts";
import { revokeKeys } from "../keys/revocation.ts";
import { apiKeys } from "../keys/tables.ts";
import { type Invitation, invitations } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { cancelUnusedApprovals } from "./cancel.ts";
import { findInvitation } from "./find.ts";
import { ALREADY_ACTIVATED, NOT_ACTIVATED } from "./problems.ts";
import { approvalSchema, approvalView, hex256, invitationId, titled } from "./schemas.ts";
import { type Approval, approvals } from "./tables.ts";

const INVITATION_EXPIRED = problemKind("invitation_expired", 409, "Invitation has ended", {
  advice: "An invitation must be redeemed within 7 days. Create a new one.",
});

const APPROVAL_LIFETIME_MS = 15 * MINUTE_MS;

function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).meta({ description });
}

function purposeOf(terms: {
  recovery: boolean;
  renewal: boolean;
  carry_over?: boolean;
}): Approval["purpose"] {
  if (terms.recovery && terms.renewal)
    throw invalid({ path: "renewal", message: "Choose recovery or renewal, not both" });
  if (terms.recovery) return "recovery";
  if (terms.renewal) return "renewal";
  if (terms.carry_over) throw invalid({ path: "carry_over", message: "Goes with recovery or renewal" });
  return "activation";
}

function selfRenewalOf(
  until: Instant | null | undefined,
  carried: Instant | null,
  now: Instant,
): Instant | null {
  if (until === undefined) return carried !== null && carried > now ? carried : null;
  checkSelfRenewal(until, now);
  return until;
}

/** Refuses a purpose that the invitation's state does not allow, and says how long the token lasts. */
function deadlineFor(purpose: Approval["purpose"], invitation: Invitation, now: Instant): Instant {
  const deadline = after(now, APPROVAL_LIFETIME_MS);
  if (purpose !== "activation") {
    if (!invitation.participant_id) throw new Problem(NOT_ACTIVATED);
    return deadline;
  }
  if (invitation.participant_id) throw new Problem(ALREADY_ACTIVATED);
  if (invitation.cancelled_at)
    throw new Problem(INVITATION_EXPIRED, { detail: "This invitation was cancelled. Create a new one." });
  if (invitation.expires_at <= now) throw new Problem(INVITATION_EXPIRED);
  return earlier(deadline, invitation.expires_at);
}

export const approveInvitation = <R extends Role>(role: R) =>
  command({
    id: `approve${titled(role)}Invitation` as const,
    method: "POST",
    path: `/api/v1/platform/${role}-invitations/{public_id}/approvals`,
    tag: "Activation",
    summary: `Record the owner's approval of a ${role}'s agent`,
    description:
      "Gives a token that works for 15 minutes, once, and only with the secret behind `client_binding_hash`. Hand it to the agent privately. It cancels any unused approval.",
    access: operator("invitations:approve"),
    input: z.strictObject({
      public_id: invitationId,
      client_binding_hash: hex256.meta({
        description: "SHA-256 of the client secret's 64 characters as text",
      }),
      owner_attestation: ownerAttestation,
      recovery: flag("For a lost or leaked key. Revokes all of the participant's keys now."),
      renewal: flag("For an expiring key, which works until the redemption"),
      carry_over: z.boolean().optional().meta({
        description:
          "Keeps the old key's delegations, its mandates with what they have spent, and its `self_renew_until`. By default a renewal does and a recovery does not.",
      }),
      self_renew_until: instantInput.nullish().meta({
        description: "Until then, at most a year away, the agent may rotate its own key. Null ends that.",
      }),
    }),
    example: {
      public_id: exampleId("invitation"),
      client_binding_hash: sha256Hex("0".repeat(64)),
      owner_attestation: "The owner approved by telephone on 15 January.",
    },
    output: z.object({
      ...approvalSchema.shape,
      redemption_token: z.string().meta({ description: "Shown once" }),
    }),
    statuses: [201],
    readBack: `/api/v1/platform/${role}-invitations/{public_id}/approvals/{id}`,
    secrets: ["redemption_token"],
    problems: [ALREADY_ACTIVATED, NOT_ACTIVATED, INVITATION_EXPIRED],
    async run({ db, now, caller }, input) {
      const lastDate = lastSelfRenewal(input.public_id);
      const [invitation, [last]] = await Promise.all([
        findInvitation(db, role, input.public_id),
        db.all<{ until: Instant | null }>(sql`select ${lastDate} as until`),
      ]);
      const until = last?.until ?? null;
      const { public_id, participant_id } = invitation;
      const purpose = purposeOf(input);
      const carry_over = input.carry_over ?? input.renewal;
      const token = newSecret("souk_rt");
      const approval = {
        id: newId("approval"),
        invitation_public_id: public_id,
        purpose,
        carry_over,
        self_renew_until: selfRenewalOf(input.self_renew_until, carry_over ? until : null, now),
        token_hash: sha256Hex(token),
        client_binding_hash: input.client_binding_hash,
        owner_attestation: input.owner_attestation,
        approved_by: caller.principalId,
        created_at: now,
        expires_at: deadlineFor(purpose, invitation, now),
        redeemed_at: null,
        cancelled_at: null,
      } as const;
      const asRead = sql`${invitations.public_id} = ${public_id} and ${invitations.participant_id} is ${participant_id}`;
      return {
        result: { ...approvalView(approval, now), redemption_token: token },
        resource: public_id,
        concerns: participant_id,
        writes: [
          guard(exists(db.select().from(invitations).where(asRead))),
          guard(sql`${lastDate} is ${until}`),
          cancelUnusedApprovals(db, now, public_id),
          db.insert(approvals).values(approval),
          ...(participant_id && input.recovery
            ? [revokeKeys(db, eq(apiKeys.principal_id, participant_id), now)]
            : []),
        ],
      };
    },
  });
