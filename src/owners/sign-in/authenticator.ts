import type { SQL } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import type { Actor, Authenticator, Credential } from "../../core/access.ts";
import type { Reader } from "../../core/database/reader.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { Problem } from "../../core/problems/problem.ts";
import { participants } from "../../identity/participants/tables.ts";
import { PARTICIPANT_SCOPES } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { ownerOf } from "../ownership.ts";
import { ownerSessions } from "../tables.ts";

const OWNER_SESSION = "owner session";

/** With `participantId`, the owner acts for that participant. */
export function ownerCredential(secret: string, participantId = ""): Credential {
  return { type: OWNER_SESSION, secret: `${sha256Hex(secret)} ${participantId}` };
}

async function findOwner(db: Reader, signedIn: SQL, participantId: string): Promise<Actor | Problem> {
  const isTheirs = sql`${ownerOf(participantId)} = ${signedIn}`;
  const [[session], owned] = await Promise.all([
    db.all<{ owner_id: string | null }>(sql`select ${signedIn} as owner_id`),
    participantId
      ? db
          .select({ role: participants.role, status: principals.status })
          .from(participants)
          .innerJoin(principals, eq(principals.id, participants.id))
          .where(and(eq(participants.id, participantId), isTheirs))
          .get()
      : undefined,
  ]);
  if (!session?.owner_id) return new Problem("unauthorized", { detail: "The session has ended." });
  const person = { keyId: session.owner_id, environment: "live", expiresAt: null } as const;
  if (!participantId)
    return {
      ...person,
      kind: "owner",
      principalId: session.owner_id,
      scopes: [],
      stillHolds: () => sql`${signedIn} is not null`,
    };
  if (!owned) return new Problem("not_found");
  return {
    ...person,
    kind: "participant_owner",
    principalId: participantId,
    role: owned.role,
    // A suspended participant's owner still sees it and controls its agents, but does not speak for it.
    scopes: PARTICIPANT_SCOPES.filter((scope) => owned.status === "active" || scope.endsWith(":read")),
    stillHolds: () =>
      sql`${isTheirs} and (select ${principals.status} from ${principals} where ${principals.id} = ${participantId}) = ${owned.status}`,
  };
}

export const signedInOwners: Authenticator = {
  recognizes: ({ type }) => type === OWNER_SESSION,
  identify(db, { secret }, now) {
    const [hash = ""] = secret.split(" ", 1);
    const signedIn = sql`(select ${ownerSessions.owner_id} from ${ownerSessions}
      where ${ownerSessions.hash} = ${hash} and ${ownerSessions.expires_at} > ${now})`;
    // An erasure ends the session before its own replay record is written.
    return {
      owner: sql`coalesce(${signedIn}, '')`,
      caller: findOwner(db, signedIn, secret.slice(hash.length + 1)),
    };
  },
};
