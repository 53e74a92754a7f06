import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import { label } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { invitations } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { invitationSchema, invitationView, titled } from "./schemas.ts";

const INVITATION_LIFETIME_MS = 7 * DAY_MS;

export const createInvitation = <R extends Role>(role: R) =>
  command({
    id: `create${titled(role)}Invitation` as const,
    method: "POST",
    path: `/api/v1/platform/${role}-invitations`,
    tag: "Activation",
    summary: `Invite a ${role}`,
    description: "Lasts 7 days and grants nothing until it is approved and redeemed. No e-mail is sent.",
    access: operator("invitations:write"),
    input: z.strictObject({
      display_name: label(120).meta({ description: "Seen by operators and the invited agent only" }),
      contact_email: z.email().max(254).meta({ description: "Unverified until the owner confirms it" }),
    }),
    example: { display_name: "Example Watches", contact_email: "owner@shop.example" },
    output: invitationSchema,
    statuses: [201],
    readBack: `/api/v1/platform/${role}-invitations/{public_id}`,
    async run({ db, now }, input) {
      const invitation = {
        ...input,
        public_id: newId("invitation"),
        role,
        participant_id: null,
        created_at: now,
        cancelled_at: null,
        expires_at: after(now, INVITATION_LIFETIME_MS),
      };
      return {
        result: invitationView(invitation, now),
        resource: invitation.public_id,
        writes: [db.insert(invitations).values(invitation)],
      };
    },
  });
