import type { SQL } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import type { QueryContext } from "../../core/operation.ts";
import { problemKind } from "../../core/problems/problem.ts";
import { cancelUnusedApprovals } from "../../identity/activation/cancel.ts";
import { keyLine } from "../../identity/authority/carry-over.ts";
import { mainKeysOf } from "../../identity/keys/find.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import type { ApiKey } from "../../identity/keys/tables.ts";
import { apiKeys, MAIN_AGENT } from "../../identity/keys/tables.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { authorizationRequests, isWaiting } from "../tables.ts";

export const agentField = z.string().meta({ description: "A connection's key, or `main`" });

/** An agent is named by what outlasts its keys, so that an owner's order holds even if it rotates meanwhile. */
export function keysOfAgent(participantId: string, agent: string): SQL {
  return agent === MAIN_AGENT
    ? mainKeysOf(participantId)
    : sql`${apiKeys.principal_id} = ${participantId} and ${apiKeys.id} = ${agent} and ${apiKeys.kind} = 'connection'`;
}

export function latestKeyOf(participantId: string, agent: string): SQL {
  return sql`(select ${apiKeys.id} from ${apiKeys} where ${keysOfAgent(participantId, agent)} order by ${apiKeys.seq} desc limit 1)`;
}

export function readLatestKey({ db, caller }: QueryContext, agent: string): Promise<ApiKey | undefined> {
  return db
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.id, latestKeyOf(caller.principalId, agent)))
    .get();
}

export const KEY_ENDED = problemKind("key_ended", 409, "Its key no longer works", {
  advice: "This agent's key has expired or was revoked. Renew or replace it first.",
});

/** Also ends what could bring it back or speak for it: an operator's unused approval, and its waiting requests. */
export function endAgent(db: Planner, now: Instant, participantId: string, agent: string): Write[] {
  const keys = keysOfAgent(participantId, agent);
  const lines = sql`(select ${keyLine} from ${apiKeys} where ${keys})`;
  const invitation = db
    .select({ id: invitations.public_id })
    .from(invitations)
    .where(eq(invitations.participant_id, participantId));
  return [
    revokeKeys(db, keys, now),
    db
      .update(authorizationRequests)
      .set({ status: "denied", decided_at: now })
      .where(
        and(
          eq(authorizationRequests.participant_id, participantId),
          isWaiting(now),
          sql`${authorizationRequests.key_line} in ${lines}`,
        ),
      ),
    ...(agent === MAIN_AGENT ? [cancelUnusedApprovals(db, now, invitation)] : []),
  ];
}
