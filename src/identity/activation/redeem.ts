import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { instant } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { activation } from "../grants.ts";
import { issueKey, KEY_LIFETIME_DAYS } from "../keys/issue.ts";
import { apiKeySecret, keyId } from "../keys/schemas.ts";
import { enroll } from "../participants/enroll.ts";
import { agentId, participantId } from "../participants/schemas.ts";
import { PROFILES, type Role } from "../scopes.ts";
import { findHandshake } from "./handshake.ts";
import { clientSecret, hex256, invitationId, titled } from "./schemas.ts";
import { approvals, invitations } from "./tables.ts";

export const redeemInvitation = <R extends Role>(role: R) =>
  command({
    id: `redeem${titled(role)}Invitation` as const,
    method: "POST",
    path: `/api/v1/activation/${role}-invitations/{public_id}/redeem`,
    tag: "Activation",
    summary: `Redeem a ${role} invitation for a key`,
    description:
      "Store the key at once: only the request that commits receives it, and it cannot be shown again.",
    access: activation,
    input: z.strictObject({
      public_id: invitationId,
      client_secret: clientSecret,
      context_hash: hex256.meta({ description: "From the context call" }),
    }),
    example: {
      public_id: exampleId("invitation"),
      client_secret: "0".repeat(64),
      context_hash: "1".repeat(64),
    },
    output: z.object({
      api_key: apiKeySecret,
      key_id: keyId,
      participant_id: participantId,
      agent_id: agentId,
      scopes: z.array(z.string()),
      expires_at: instant,
    }),
    statuses: [201],
    readBack: "/api/v1/me",
    secrets: ["api_key"],
    problems: ["context_changed"],
    perMinute: 60,
    async run(context, input) {
      const { db, now } = context;
      const {
        approval,
        invitation,
        participant: existing,
        context_hash,
      } = await findHandshake(context, role, input);
      if (input.context_hash !== context_hash) throw new Problem("context_changed");

      const { participant, writes: enrolment } = existing
        ? { participant: existing, writes: [] }
        : enroll(db, now, role, invitation.display_name);
      const { id: participant_id, agent_id } = participant;
      const terms = {
        scopes: PROFILES[role].scopes,
        expires_at: after(now, KEY_LIFETIME_DAYS * DAY_MS),
      };
      const { key, secret, write } = issueKey(db, now, {
        kind: "participant",
        principal_id: participant_id,
        ...terms,
      });
      return {
        result: {
          api_key: secret,
          key_id: key.id,
          participant_id,
          agent_id,
          ...terms,
        },
        resource: key.id,
        writes: [
          db
            .update(approvals)
            .set({ redeemed_at: now })
            .where(and(eq(approvals.id, approval.id), isNull(approvals.redeemed_at))),
          guardOneChanged(),
          ...enrolment,
          db.update(invitations).set({ participant_id }).where(eq(invitations.seq, invitation.seq)),
          write,
        ],
      };
    },
  });
