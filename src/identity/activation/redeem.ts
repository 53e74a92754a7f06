import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { activation } from "../access.ts";
import { carryOver, previousKey } from "../authority/carry-over.ts";
import { mainKeysOf } from "../keys/find.ts";
import { issueParticipantKey } from "../keys/issue.ts";
import { revokeKeys } from "../keys/revocation.ts";
import { participantKey } from "../keys/schemas.ts";
import { enroll } from "../participants/enroll.ts";
import { invitations } from "../participants/tables.ts";
import { PROFILES, type Role } from "../scopes.ts";
import { findHandshake } from "./handshake.ts";
import { clientSecret, hex256, invitationId, titled } from "./schemas.ts";
import { approvals } from "./tables.ts";

const CONTEXT_CHANGED = problemKind("context_changed", 409, "Activation context differs", {
  advice: "Read the context again, check it, and redeem with its `context_hash`.",
});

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
    output: participantKey,
    statuses: [201],
    readBack: "/api/v1/me",
    secrets: ["api_key"],
    problems: [CONTEXT_CHANGED],
    perMinute: 60,
    async run(context, input) {
      const { db, now } = context;
      const {
        approval,
        invitation,
        participant: existing,
        context_hash,
      } = await findHandshake(context, role, input);
      if (input.context_hash !== context_hash) throw new Problem(CONTEXT_CHANGED);

      const { participant, writes: enrolment } = existing
        ? { participant: existing, writes: [] }
        : enroll(db, now, role, invitation.display_name);
      const { id: participant_id, agent_id } = participant;
      const { scopes } = PROFILES[role];
      const { key, secret, write } = issueParticipantKey(
        db,
        now,
        participant_id,
        scopes,
        approval.self_renew_until,
      );
      return {
        result: { ...key, api_key: secret, key_id: key.id, participant_id, agent_id },
        resource: invitation.public_id,
        concerns: participant_id,
        writes: [
          db
            .update(approvals)
            .set({ redeemed_at: now })
            .where(and(eq(approvals.id, approval.id), isNull(approvals.redeemed_at))),
          guardOneChanged(),
          ...enrolment,
          db.update(invitations).set({ participant_id }).where(eq(invitations.seq, invitation.seq)),
          revokeKeys(db, mainKeysOf(participant_id), now),
          write,
          ...(approval.carry_over ? carryOver(db, previousKey(db, key), key.id) : []),
        ],
      };
    },
  });
