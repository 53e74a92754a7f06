import { eq, notExists, sql } from "drizzle-orm";
import { z } from "zod";
import { guard, guardOneChanged } from "../../core/database/batch.ts";
import { label } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { lackOf } from "../../core/pipeline/authorize.ts";
import { Problem } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { findInvitation } from "../../identity/activation/find.ts";
import { invitationId, invitationSchema, invitationView, titled } from "../../identity/activation/schemas.ts";
import { invitations } from "../../identity/participants/tables.ts";
import type { Role } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { decideConsent } from "../../market/attention/email/consent.ts";
import { ACCOUNT_ERASED } from "../accounts/problems.ts";
import { erasures } from "../accounts/tables.ts";

export const correctInvitation = <R extends Role>(role: R) =>
  command({
    id: `update${titled(role)}Invitation` as const,
    method: "PATCH",
    path: `/api/v1/platform/${role}-invitations/{public_id}`,
    tag: "Activation",
    summary: `Correct a ${role} invitation`,
    description:
      "The name is also its participant's. The address says who may claim it, so once it is activated changing that also takes owners:write. A new address ends notification e-mail until it is confirmed, and changes no owner who has already claimed it.",
    access: operator("invitations:write"),
    input: z.strictObject({
      public_id: invitationId,
      display_name: label(120).optional(),
      contact_email: z.email().max(254).optional(),
    }),
    example: { public_id: exampleId("invitation"), contact_email: "sales@shop.example" },
    output: invitationSchema,
    problems: [ACCOUNT_ERASED],
    async run({ db, now, caller, config }, { public_id, ...given }) {
      const invitation = await findInvitation(db, role, public_id);
      const { display_name, contact_email, participant_id } = { ...invitation, ...given };
      const isReaddressed = participant_id !== null && contact_email !== invitation.contact_email;
      const lack = isReaddressed && lackOf(operator("owners:write"), caller, config);
      if (lack) throw lack;
      const asRead = sql`${invitations.public_id} = ${public_id} and ${invitations.participant_id} is ${participant_id}
        and ${invitations.contact_email} = ${invitation.contact_email} and ${invitations.display_name} = ${invitation.display_name}`;
      return {
        result: invitationView({ ...invitation, ...given }, now),
        resource: public_id,
        concerns: participant_id,
        writes: [
          guard(
            notExists(
              db
                .select()
                .from(erasures)
                .where(eq(erasures.id, participant_id ?? "")),
            ),
            new Problem(ACCOUNT_ERASED),
          ),
          db.update(invitations).set({ display_name, contact_email }).where(asRead),
          guardOneChanged(),
          db
            .update(principals)
            .set({ name: display_name, version: sql`${principals.version} + 1` })
            .where(eq(principals.id, participant_id ?? "")),
          ...(isReaddressed ? decideConsent(db, now, participant_id, "disabled") : []),
        ],
      };
    },
  });
