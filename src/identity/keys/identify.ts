import { eq, type SQL, sql } from "drizzle-orm";
import type { Actor, ActorKind, Authenticator, Identification } from "../../core/access.ts";
import type { Instant } from "../../core/clock.ts";
import type { Reader } from "../../core/database/reader.ts";
import { jsonScalar, scalar } from "../../core/database/sql.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { Problem } from "../../core/problems/problem.ts";
import { invitations, participants } from "../participants/tables.ts";
import { principals } from "../tables.ts";
import { isInGrace, successorIsUnused } from "./grace.ts";
import { effectiveScopes, isPaused, someKeyHolds } from "./live.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

const ACTOR_OF_KEY = {
  operator: "operator",
  participant: "participant",
  connection: "participant",
  exchange: "app",
  console: "app_owner",
} as const;

export const keys: Authenticator = {
  recognizes: () => true,
  identify: (db, { type, secret }, now) =>
    identifyKeyWhere(db, eq(apiKeys.hash, sha256Hex(type === "bearer" ? secret : "")), now),
};

/** For whatever stands for a key. The actor is the key's own, unless another `kind` acts on its authority. */
export function identifyKeyWhere(db: Reader, which: SQL, now: Instant, kind?: ActorKind): Identification {
  return {
    owner: sql`(select ${apiKeys.principal_id} || ' ' || ${apiKeys.environment} from ${apiKeys} where ${which})`,
    caller: findActor(db, which, now, kind),
  };
}

async function howToReplace(db: Reader, key: ApiKey): Promise<string> {
  if (key.kind !== "participant") return "Ask an operator for a new one.";
  if (key.parent_key_id) return "Ask the holder of the key that made it for a new one.";
  const invitation = await db
    .select()
    .from(invitations)
    .where(eq(invitations.participant_id, key.principal_id))
    .get();
  return invitation
    ? "Your owner can renew or replace it at /account, or an operator can approve a renewal or a recovery."
    : "Get the next with your Passport: POST /api/v1/passports/{id}/keys.";
}

async function findActor(db: Reader, which: SQL, now: Instant, kind?: ActorKind): Promise<Actor | Problem> {
  const row = await db
    .select({
      key: apiKeys,
      status: principals.status,
      scopes: jsonScalar<string[]>(effectiveScopes(now)),
      isPaused: scalar<number>(isPaused),
      role: participants.role,
    })
    .from(apiKeys)
    .innerJoin(principals, eq(principals.id, apiKeys.principal_id))
    .leftJoin(participants, eq(participants.id, principals.id))
    .where(which)
    .get();
  const refusal = (detail: string): Problem => new Problem("unauthorized", { detail });
  if (!row) return refusal('The key is not known here. Send it whole, as "Authorization: Bearer <key>".');
  const { key, status, scopes, role } = row;
  const isReplaced = isInGrace(key, now);
  if (!isReplaced && key.revoked_at) return refusal(`The key was revoked. ${await howToReplace(db, key)}`);
  if (!isReplaced && key.expires_at && key.expires_at <= now) {
    return refusal(`The key has expired. ${await howToReplace(db, key)}`);
  }
  if (status !== "active") return new Problem("account_suspended");
  if (row.isPaused) return new Problem("agent_paused");
  return {
    kind: kind ?? ACTOR_OF_KEY[key.kind],
    principalId: key.principal_id,
    keyId: key.id,
    environment: key.environment,
    role: role ?? undefined,
    isReplaced,
    isNarrower: key.parent_key_id !== null,
    scopes,
    expiresAt: key.expires_at,
    stillHolds: (scope) =>
      isReplaced
        ? successorIsUnused(key, now)
        : someKeyHolds(eq(apiKeys.id, key.id), scope ? [scope] : [], now),
  };
}
