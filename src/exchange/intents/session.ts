import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { before } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { CommandContext, QueryContext } from "../../core/operation.ts";
import { memberOf } from "../access.ts";
import { pseudonym } from "../pseudonyms.ts";
import { INTENT_LIFETIME_MS } from "./context.ts";
import { type Intent, intents, type Session, sessions, withdrawnRequests } from "./tables.ts";

export const sessionId = z
  .string()
  .regex(/^[\w.:-]{1,128}$/, "Must be 1 to 128 characters from A-Z a-z 0-9 _ . : -")
  .meta({
    description: "Your id for the conversation. Only a keyed hash of it is stored.",
    example: "conv_123",
  });

export function sessionHash({ config, caller }: QueryContext, id: string): string {
  return pseudonym(config, "session", memberOf(caller), id);
}

export interface SessionState {
  /** Undefined for a session that is new, or has been quiet for a day. */
  readonly session: Session | undefined;
  readonly current: Intent | undefined;
  /** By a deletion or a privacy signal. */
  readonly isClosed: boolean;
  /** This request was already on its way when the session's words were erased. */
  readonly wasOvertaken: boolean;
  /** Aborts the batch if an intent or a deletion has come between. */
  readonly isUnchanged: Write;
}

export async function readSession(
  { db, now, receivedAt }: CommandContext,
  hash: string,
): Promise<SessionState> {
  const row = await db
    .select({ session: sessions, intent: intents })
    .from(sessions)
    .leftJoin(intents, and(eq(intents.id, sessions.intent_id), gt(intents.expires_at, now)))
    .where(eq(sessions.hash, hash))
    .get();
  const oldest = before(now, INTENT_LIFETIME_MS);
  const session = row && row.session.updated_at > oldest ? row.session : undefined;
  return {
    session,
    isClosed: (session?.closed_at ?? "") > oldest,
    wasOvertaken: (session?.withdrawn_at ?? "") >= receivedAt,
    current: row?.intent ?? undefined,
    isUnchanged: guard(
      sql`(select version from ${sessions} where hash = ${hash}) is ${row?.session.version ?? null}`,
    ),
  };
}

/** Whether a request or a task with one of these hashes was erased from the session. */
export async function wasWithdrawn(
  { db, now }: QueryContext,
  session: Session | undefined,
  hashes: string[],
): Promise<boolean> {
  if (!session?.withdrawn_at) return false;
  const { session_hash, hash, expires_at } = withdrawnRequests;
  const row = await db
    .select({ hash })
    .from(withdrawnRequests)
    .where(and(eq(session_hash, session.hash), inArray(hash, hashes), gt(expires_at, now)))
    .get();
  return row !== undefined;
}
