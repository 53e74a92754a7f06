import type { SQL } from "drizzle-orm";
import { and, eq, or, sql } from "drizzle-orm";
import { z } from "zod";
import type { Reader } from "../../core/database/reader.ts";
import { among, equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { invitations, participants } from "../../identity/participants/tables.ts";
import { ROLES } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { fold, withUmlautsSpelledOut } from "../../market/text/fold.ts";
import { owners } from "../../owners/tables.ts";
import { hasExpiredKey, participantStatus, profile, readProfiles } from "./profile.ts";

const MAX_WORDS = 12;

/** SQLite's lower() knows only ASCII, so any other name is folded here. */
async function mentions(db: Reader, q: string): Promise<SQL | undefined> {
  const words = [...new Set(fold(q).match(/\S+/g))];
  if (words.length > MAX_WORDS) throw invalid({ path: "q", message: `Must have at most ${MAX_WORDS} words` });
  const accented = await db
    .select({ id: principals.id, name: principals.name })
    .from(principals)
    .where(and(eq(principals.kind, "participant"), sql`${principals.name} glob '*[^ -~]*'`));
  const folded = accented.map(({ id, name }) => ({
    id,
    name: fold(`${name} ${withUmlautsSpelledOut(name)}`),
  }));
  const known = sql`lower(concat_ws(' ', ${principals.id}, ${principals.name}, ${invitations.public_id}, ${invitations.contact_email}, ${owners.email}))`;
  return and(
    ...words.map((word) => {
      const ids = folded.filter(({ name }) => name.includes(word)).map(({ id }) => id);
      return or(sql`instr(${known}, ${word})`, among(principals.id, ids));
    }),
  );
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
  async run(context, input) {
    const where = and(
      eq(principals.kind, "participant"),
      equalsIfGiven(participants.role, input.role),
      equalsIfGiven(principals.status, input.status),
      input.q ? await mentions(context.db, input.q) : undefined,
      input.key_expired === undefined
        ? undefined
        : sql`${hasExpiredKey(context.now)} = ${Number(input.key_expired)}`,
    );
    return readProfiles(context, where, input);
  },
});
