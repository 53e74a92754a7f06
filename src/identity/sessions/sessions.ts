import { eq, lte, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import type { AccessRule, Authenticator, Credential } from "../../core/access.ts";
import { after, HOUR_MS } from "../../core/clock.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newSecret } from "../../core/ids.ts";
import { pageCommand } from "../../core/page-operation.ts";
import { sweep } from "../../core/sweep.ts";
import { identifyKeyWhere } from "../keys/identify.ts";
import { apiKeys } from "../keys/tables.ts";
import { consoleSessions } from "./tables.ts";

export const SESSION_LIFETIME_MS = HOUR_MS;

const SESSION = "session cookie";

export function sessionCredential(secret: string): Credential {
  return { type: SESSION, secret };
}

export const sessions: Authenticator = {
  recognizes: ({ type }) => type === SESSION,
  identify(db, { secret }, now) {
    const { hash, key_id, expires_at } = consoleSessions;
    const keyOfSession = sql`select ${key_id} from ${consoleSessions} where ${hash} = ${sha256Hex(secret)} and ${expires_at} > ${now}`;
    return identifyKeyWhere(db, sql`${apiKeys.id} = (${keyOfSession})`, now);
  },
};

export const signIn = (access: AccessRule) =>
  pageCommand({
    id: "signIn",
    summary: "Trade a key for a session",
    access,
    input: z.strictObject({}),
    perMinute: 30,
    output: z.object({ secret: z.string() }),
    secrets: ["secret"],
    async run({ db, now, caller }) {
      const secret = newSecret("souk_cs");
      const session = {
        hash: sha256Hex(secret),
        key_id: caller.keyId,
        expires_at: after(now, SESSION_LIFETIME_MS),
      };
      return {
        result: { secret },
        resource: caller.keyId,
        writes: [db.insert(consoleSessions).values(session)],
      };
    },
  });

/** Knowing the secret is enough, so that someone who was suspended meanwhile can still leave. */
export const endingSession = <Id extends string>(
  id: Id,
  table: SQLiteTable & { hash: SQLiteColumn },
  holder: SQLiteColumn,
) =>
  pageCommand({
    id,
    summary: "End a session",
    access: "public",
    input: z.strictObject({ secret: z.string() }),
    output: z.object({}),
    perMinute: 30,
    async run({ db }, { secret }) {
      const which = eq(table.hash, sha256Hex(secret));
      const session = await db.select({ holder }).from(table).where(which).get();
      return {
        result: {},
        resource: String(session?.holder ?? ""),
        writes: session ? [db.delete(table).where(which)] : [],
      };
    },
  });

export const signOut = endingSession("signOut", consoleSessions, consoleSessions.key_id);

export const dropSessions = sweep("dropSessions", consoleSessions, (now) =>
  lte(consoleSessions.expires_at, now),
);
