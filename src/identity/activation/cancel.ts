import type { SQLWrapper } from "drizzle-orm";
import { and, eq, gt, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { earlier } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { operator } from "../access.ts";
import { invitations } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { findInvitation } from "./find.ts";
import { ALREADY_ACTIVATED } from "./problems.ts";
import { invitationId, invitationSchema, invitationView, titled } from "./schemas.ts";
import { approvals } from "./tables.ts";

export function cancelUnusedApprovals(db: Planner, now: Instant, invitationId: string | SQLWrapper): Write {
  const unused = and(
    eq(approvals.invitation_public_id, invitationId),
    isNull(approvals.redeemed_at),
    isNull(approvals.cancelled_at),
    gt(approvals.expires_at, now),
  );
  return db.update(approvals).set({ cancelled_at: now }).where(unused);
}

export const cancelInvitation = <R extends Role>(role: R) =>
  command({
    id: `cancel${titled(role)}Invitation` as const,
    method: "DELETE",
    path: `/api/v1/platform/${role}-invitations/{public_id}`,
    tag: "Activation",
    summary: `Cancel a ${role} invitation`,
    description: "It ends now, with any unused approval.",
    access: operator("invitations:write"),
    input: z.strictObject({ public_id: invitationId }),
    example: { public_id: exampleId("invitation") },
    output: invitationSchema,
    problems: [ALREADY_ACTIVATED],
    async run({ db, now }, { public_id }) {
      const invitation = await findInvitation(db, role, public_id);
      if (invitation.participant_id)
        throw new Problem(ALREADY_ACTIVATED, {
          detail: "It was already redeemed. Suspend the participant instead.",
        });
      const ended = {
        expires_at: earlier(invitation.expires_at, now),
        cancelled_at: invitation.cancelled_at ?? now,
      };
      return {
        result: invitationView({ ...invitation, ...ended }, now),
        resource: public_id,
        writes: [
          db
            .update(invitations)
            .set(ended)
            .where(and(eq(invitations.public_id, public_id), isNull(invitations.participant_id))),
          guardOneChanged(),
          cancelUnusedApprovals(db, now, public_id),
        ],
      };
    },
  });
