import { and, eq, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { before } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { QueryContext } from "../../core/operation.ts";
import { memberOf } from "../access.ts";
import { pseudonym } from "../pseudonyms.ts";
import { INTENT_LIFETIME_MS } from "./context.ts";
import { type Intent, intents, type Session, sessions } from "./tables.ts";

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
  /** Aborts the batch if an intent or a deletion has come between. */
  readonly isUnchanged: Write;
}

export async function readSession({ db, now }: QueryContext, hash: string): Promise<SessionState> {
  const row = await db
    .select({ session: sessions, intent: intents })
    .from(sessions)
    .leftJoin(intents, and(eq(intents.id, sessions.intent_id), gt(intents.expires_at, now)))
    .where(eq(sessions.hash, hash))
    .get();
  return {
    session: row && row.session.updated_at > before(now, INTENT_LIFETIME_MS) ? row.session : undefined,
    current: row?.intent ?? undefined,
    isUnchanged: guard(
      sql`(select version from ${sessions} where hash = ${hash}) is ${row?.session.version ?? null}`,
    ),
  };
}
