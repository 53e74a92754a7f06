import { sql } from "drizzle-orm";
import { currentInstant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { newId } from "../../core/ids.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { owners, ownerships } from "../../owners/tables.ts";

export const SAMPLE_OWNER = "owner@sample.example";

/** No route does this, since a claim takes a person. */
export function giveSamplesAnOwner(db: Planner): Write[] {
  return [
    db
      .insert(owners)
      .values({ id: newId("owner"), email: SAMPLE_OWNER, created_at: currentInstant() })
      .onConflictDoNothing(),
    sql`insert or ignore into ${ownerships} (participant_id, owner_id)
      select participant_id, ${owners.id} from ${invitations} join ${owners} on ${owners.email} = contact_email
      where contact_email = ${SAMPLE_OWNER} and participant_id is not null`,
  ];
}
