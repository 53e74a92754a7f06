import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { operator } from "../access.ts";
import type { Role } from "../scopes.ts";
import { findInvitation } from "./find.ts";
import { invitationId, invitationSchema, invitationView, titled } from "./schemas.ts";

export const getInvitation = <R extends Role>(role: R) =>
  query({
    id: `get${titled(role)}Invitation` as const,
    method: "GET",
    path: `/api/v1/platform/${role}-invitations/{public_id}`,
    tag: "Activation",
    summary: `Read a ${role} invitation`,
    description: "Once activated, it names the participant.",
    access: operator("invitations:read"),
    input: z.strictObject({ public_id: invitationId }),
    example: { public_id: exampleId("invitation") },
    output: invitationSchema,
    run: async ({ db, now }, input) => invitationView(await findInvitation(db, role, input.public_id), now),
  });
