import { eq } from "drizzle-orm";
import { z } from "zod";
import { pageQuery } from "../core/page-operation.ts";
import { found } from "../core/problems/problem.ts";
import { owner } from "../identity/access.ts";
import { invitations, participants } from "../identity/participants/tables.ts";
import { ROLES } from "../identity/scopes.ts";
import { principals } from "../identity/tables.ts";
import { owners, ownerships } from "./tables.ts";

export const getOwner = pageQuery({
  id: "getOwner",
  summary: "Read who I am and whom I own",
  access: owner,
  input: z.strictObject({}),
  output: z.object({
    id: z.string(),
    email: z.string(),
    mail_topics: z.array(z.string()),
    participants: z.array(
      z.object({
        id: z.string(),
        role: z.enum(ROLES),
        name: z.string().nullable(),
        status: z.enum(["active", "suspended"]),
      }),
    ),
  }),
  async run({ db, caller }) {
    const [person, owned] = await Promise.all([
      db.select().from(owners).where(eq(owners.id, caller.principalId)).get(),
      db
        .select({
          id: participants.id,
          role: participants.role,
          name: invitations.display_name,
          status: principals.status,
        })
        .from(ownerships)
        .innerJoin(participants, eq(participants.id, ownerships.participant_id))
        .innerJoin(principals, eq(principals.id, participants.id))
        .leftJoin(invitations, eq(invitations.participant_id, participants.id))
        .where(eq(ownerships.owner_id, caller.principalId))
        .orderBy(principals.seq),
    ]);
    return { ...found(person), participants: owned };
  },
});
