import { eq, sql } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { id } from "../../core/fields.ts";
import { found } from "../../core/problems/problem.ts";
import { participants } from "../../identity/participants/tables.ts";
import { participantsOf } from "../../owners/ownership.ts";
import { owners } from "../../owners/tables.ts";

export const accountId = id(
  "participant",
  "A participant's id, or an owner's, which covers all that they own",
);

/** An owner with all of their participants, or one participant. */
export interface Account {
  readonly person: typeof owners.$inferSelect | undefined;
  readonly participantIds: string[];
}

export async function findAccount(db: Reader, accountId: string): Promise<Account> {
  const [person, owned] = await Promise.all([
    db.select().from(owners).where(eq(owners.id, accountId)).get(),
    db
      .select()
      .from(participants)
      .where(sql`${participants.id} in (select ${accountId} union ${participantsOf(accountId)})`),
  ]);
  found(person ?? owned[0]);
  return { person, participantIds: owned.map((each) => each.id) };
}
