import type { SQL, SQLWrapper } from "drizzle-orm";
import { isNull, sql } from "drizzle-orm";
import type { Write } from "../core/database/batch.ts";
import { guardOneChanged } from "../core/database/batch.ts";
import type { Planner, Reader } from "../core/database/reader.ts";
import { found } from "../core/problems/problem.ts";
import { invitations } from "../identity/participants/tables.ts";
import { ownerships } from "./tables.ts";

/** A SELECT of the ids of an owner's participants. */
export function participantsOf(ownerId: string | SQL): SQL {
  return sql`select ${ownerships.participant_id} from ${ownerships} where ${ownerships.owner_id} = ${ownerId}`;
}

/** The address that may claim a participant: its invitation's, or the one that its Passport named. */
export function claimantOf(participantId: string | SQLWrapper): SQL<string | null> {
  return sql`coalesce(
    (select lower(contact_email) from ${invitations} as invited where invited.participant_id = ${participantId} and contact_email <> ''),
    (select named_email from ${ownerships} as named where named.participant_id = ${participantId}))`;
}

export function ownerOf(participantId: string | SQLWrapper): SQL<string | null> {
  return sql`(select owner_id from ${ownerships} as owned where owned.participant_id = ${participantId})`;
}

export interface Standing {
  readonly owner_id: string | null;
  readonly claimant: string | null;
}

export async function readStanding(db: Reader, participantId: string): Promise<Standing> {
  const [row] = await db.all<Standing>(
    sql`select ${ownerOf(participantId)} as owner_id, ${claimantOf(participantId)} as claimant`,
  );
  return found(row);
}

/** A participant gets an owner once. */
export function claim(db: Planner, participant_id: string, owner_id: string): Write[] {
  return [
    db
      .insert(ownerships)
      .values({ participant_id, owner_id })
      .onConflictDoUpdate({
        target: ownerships.participant_id,
        set: { owner_id },
        setWhere: isNull(ownerships.owner_id),
      }),
    guardOneChanged(),
  ];
}
