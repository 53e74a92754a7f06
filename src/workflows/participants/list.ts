import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { participants } from "../../identity/participants/tables.ts";
import { ROLES } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { participantStatus, profile, readProfiles } from "./profile.ts";

export const listParticipants = query({
  id: "listParticipants",
  method: "GET",
  path: "/api/v1/platform/participants",
  tag: "Moderation",
  summary: "List participants",
  description: "Newest first, each with its invitation, keys and balance.",
  access: operator("participants:read"),
  input: z.strictObject({
    role: z.enum(ROLES).optional(),
    status: participantStatus.optional(),
    ...pageFields,
  }),
  example: {},
  output: pageOf(profile),
  run(context, input) {
    const where = and(
      eq(principals.kind, "participant"),
      equalsIfGiven(participants.role, input.role),
      equalsIfGiven(principals.status, input.status),
    );
    return readProfiles(context, where, input);
  },
});
