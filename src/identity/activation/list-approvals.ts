import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../access.ts";
import type { Role } from "../scopes.ts";
import { findInvitation } from "./find.ts";
import { approvalSchema, approvalView, invitationId, titled } from "./schemas.ts";
import { approvals } from "./tables.ts";

export const listApprovals = <R extends Role>(role: R) =>
  query({
    id: `list${titled(role)}Approvals` as const,
    method: "GET",
    path: `/api/v1/platform/${role}-invitations/{public_id}/approvals`,
    tag: "Activation",
    summary: `List a ${role} invitation's approvals`,
    description: "Newest first, without their tokens.",
    access: operator("invitations:read"),
    input: z.strictObject({ public_id: invitationId, ...pageFields }),
    example: { public_id: exampleId("invitation") },
    output: pageOf(approvalSchema),
    async run({ db, now }, input) {
      const where = eq(approvals.invitation_public_id, input.public_id);
      const [page] = await Promise.all([
        readPage({ select: db.select().from(approvals), seq: approvals.seq, where }, input),
        findInvitation(db, role, input.public_id),
      ]);
      return mapPage(page, (row) => approvalView(row, now));
    },
  });
