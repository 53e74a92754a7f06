import { eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import type { Grant, Identify } from "../../core/access.ts";
import { after, HOUR_MS } from "../../core/clock.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newSecret } from "../../core/ids.ts";
import { sweep } from "../../core/job.ts";
import { command } from "../../core/operation.ts";
import { identifyKeyWhere } from "../keys/identify.ts";
import { apiKeys } from "../keys/tables.ts";
import { consoleSessions } from "./tables.ts";

// These commands are for the console's pages alone. No API route, tool or client has them.

export const SESSION_LIFETIME_MS = HOUR_MS;

/** Takes the place of `identify` in the console, where the "key" is the session's secret. */
export const identifySession: Identify = (db, authorization, now) => {
  const hash = sha256Hex(authorization.replace(/^Bearer /, ""));
  const { key_id, expires_at } = consoleSessions;
  const keyOfSession = sql`select ${key_id} from ${consoleSessions} where ${consoleSessions.hash} = ${hash} and ${expires_at} > ${now}`;
  return identifyKeyWhere(db, sql`${apiKeys.id} = (${keyOfSession})`, now);
};

const shared = { method: "POST", tag: "Console", description: "", perMinute: 30 } as const;

export const signIn = (access: Grant) =>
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

export const signOut = (access: Grant) =>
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
