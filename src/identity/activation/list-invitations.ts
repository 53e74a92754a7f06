import { and, eq, gt, isNotNull, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../access.ts";
import { invitations } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { invitationSchema, invitationView, titled } from "./schemas.ts";

export const listInvitations = <R extends Role>(role: R) =>
  query({
    id: `list${titled(role)}Invitations` as const,
    method: "GET",
    path: `/api/v1/platform/${role}-invitations`,
    tag: "Activation",
    summary: `List ${role} invitations`,
    description: "Newest first.",
    access: operator("invitations:read"),
    input: z.strictObject({ status: invitationSchema.shape.status.optional(), ...pageFields }),
    example: {},
    output: pageOf(invitationSchema),
    async run({ db, now }, input) {
      const isUnredeemed = isNull(invitations.participant_id);
      const having = {
        pending: and(isUnredeemed, gt(invitations.expires_at, now)),
        expired: and(isUnredeemed, lte(invitations.expires_at, now), isNull(invitations.cancelled_at)),
        cancelled: isNotNull(invitations.cancelled_at),
        activated: isNotNull(invitations.participant_id),
      };
      const where = and(eq(invitations.role, role), input.status && having[input.status]);
      const select = db.select().from(invitations);
      const page = await readPage({ select, seq: invitations.seq, where }, input);
      return mapPage(page, (row) => invitationView(row, now));
    },
  });
