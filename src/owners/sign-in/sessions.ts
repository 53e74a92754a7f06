import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId, newSecret } from "../../core/ids.ts";
import type { QueryContext } from "../../core/operation.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { endingSession } from "../../identity/sessions/sessions.ts";
import { ownerSessions, owners, signInLinks } from "../tables.ts";
import { isUsable } from "./links.ts";

export const OWNER_SESSION_MS = 30 * DAY_MS;

const LINK_INVALID = problemKind("sign_in_link_invalid", 400, "This link no longer works", {
  advice: "A sign-in link works once, for 15 minutes. Ask for a new one.",
});

const byToken = { access: "public", input: z.strictObject({ token: z.string() }), perMinute: 30 } as const;

async function findLink(
  { db, now }: QueryContext<unknown>,
  token: string,
): Promise<typeof signInLinks.$inferSelect> {
  const link = await db
    .select()
    .from(signInLinks)
    .where(and(eq(signInLinks.token_hash, sha256Hex(token)), isUsable(now)))
    .get();
  if (!link) throw new Problem(LINK_INVALID);
  return link;
}

export const getSignInLink = pageQuery({
  ...byToken,
  id: "getSignInLink",
  summary: "See whom a link signs in",
  output: z.object({ email: z.string() }),
  run: (context, { token }) => findLink(context, token),
});

export const redeemSignInLink = pageCommand({
  ...byToken,
  id: "redeemSignInLink",
  summary: "Trade a link for a session",
  output: z.object({ secret: z.string(), return_to: z.string() }),
  secrets: ["secret"],
  async run(context, { token }) {
    const { db, now } = context;
    const { id, email, return_to } = await findLink(context, token);
    const secret = newSecret("souk_os");
    const owner_id = sql`(select ${owners.id} from ${owners} where ${owners.email} = ${email})`;
    return {
      result: { secret, return_to },
      resource: id,
      writes: [
        db
          .update(signInLinks)
          .set({ token_hash: null })
          .where(and(eq(signInLinks.id, id), isUsable(now))),
        guardOneChanged(),
        db
          .insert(owners)
          .values({ id: newId("owner"), email, created_at: now })
          .onConflictDoNothing(),
        db
          .insert(ownerSessions)
          .values({ hash: sha256Hex(secret), owner_id, expires_at: after(now, OWNER_SESSION_MS) }),
      ],
    };
  },
});

export const signOutOwner = endingSession("signOutOwner", ownerSessions, ownerSessions.owner_id);
