import type { SQL } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { invitations, participants } from "../../identity/participants/tables.ts";
import { ROLES } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { owners } from "../../owners/tables.ts";
import { hasExpiredKey, participantStatus, profile, readProfiles } from "./profile.ts";

/** Bounds the depth of the SQL. */
const MAX_ACCENTED_LETTERS = 12;

function mentions(q: string): SQL {
  const wanted = q.trim().toLowerCase();
  const known = sql`lower(concat_ws(' ', ${principals.id}, ${principals.name}, ${invitations.public_id}, ${invitations.contact_email}, ${owners.email}))`;
  // SQLite's lower() knows only ASCII.
  const lowered = [...new Set(wanted.match(/[^ -~]/gu))]
    .slice(0, MAX_ACCENTED_LETTERS)
    .reduce((text, letter) => sql`replace(${text}, ${letter.toUpperCase()}, ${letter})`, known);
  return sql`not exists (select 1 from json_each(${JSON.stringify(wanted.split(/\s+/))}) where not instr(${lowered}, value))`;
}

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
    q: z.string().max(254).optional().meta({ description: "Words from a name, an e-mail address or an id" }),
    key_expired: z.boolean().optional(),
    ...pageFields,
  }),
  example: {},
  output: pageOf(profile),
  run(context, input) {
    const where = and(
      eq(principals.kind, "participant"),
      equalsIfGiven(participants.role, input.role),
      equalsIfGiven(principals.status, input.status),
      input.q ? mentions(input.q) : undefined,
      input.key_expired === undefined
        ? undefined
        : sql`${hasExpiredKey(context.now)} = ${Number(input.key_expired)}`,
    );
    return readProfiles(context, where, input);
  },
});
