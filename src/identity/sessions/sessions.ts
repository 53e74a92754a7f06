import { eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import type { AccessRule, Authenticator, Credential } from "../../core/access.ts";
import { after, HOUR_MS } from "../../core/clock.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newSecret } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { sweep } from "../../core/sweep.ts";
import { identifyKeyWhere } from "../keys/identify.ts";
import { apiKeys } from "../keys/tables.ts";
import { consoleSessions } from "./tables.ts";

// These commands are for the console's pages alone. No API route, tool or client has them.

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

const shared = { method: "POST", tag: "Console", description: "", perMinute: 30 } as const;

export const signIn = (access: AccessRule) =>
  command({
    ...shared,
    id: "signIn",
    path: "/console/sign-in",
    summary: "Trade a key for a session",
    access,
    input: z.strictObject({}),
    example: {},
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

export const signOut = (access: AccessRule) =>
  command({
    ...shared,
    id: "signOut",
    path: "/console/sign-out",
    summary: "End a session",
    access,
    input: z.strictObject({ secret: z.string() }),
    example: { secret: "" },
    output: z.object({}),
    run: async ({ db, caller }, { secret }) => ({
      result: {},
      resource: caller.keyId,
      writes: [db.delete(consoleSessions).where(eq(consoleSessions.hash, sha256Hex(secret)))],
    }),
  });

export const dropSessions = sweep("dropSessions", consoleSessions, (now) =>
  lte(consoleSessions.expires_at, now),
);
