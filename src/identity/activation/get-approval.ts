import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { operator } from "../access.ts";
import type { Role } from "../scopes.ts";
import { findInvitation } from "./find.ts";
import { approvalSchema, approvalView, invitationId, titled } from "./schemas.ts";
import { approvals } from "./tables.ts";

export const getApproval = <R extends Role>(role: R) =>
  query({
    id: `get${titled(role)}Approval` as const,
    method: "GET",
    path: `/api/v1/platform/${role}-invitations/{public_id}/approvals/{id}`,
    tag: "Activation",
    summary: `Read an approval of a ${role} invitation`,
    description: "Its token cannot be read.",
    access: operator("invitations:read"),
    input: z.strictObject({ public_id: invitationId, id: approvalSchema.shape.id }),
    example: { public_id: exampleId("invitation"), id: exampleId("approval") },
    output: approvalSchema,
    async run({ db, now }, { public_id, id }) {
      const where = and(eq(approvals.id, id), eq(approvals.invitation_public_id, public_id));
      const [approval] = await Promise.all([
        db.select().from(approvals).where(where).get(),
        findInvitation(db, role, public_id),
      ]);
      return approvalView(found(approval), now);
    },
  });
