import { and, eq, exists, gt, isNull, type SQL, sql } from "drizzle-orm";
import { ACTORS, type Actor, type Authenticator } from "../../core/access.ts";
import type { Reader } from "../../core/database/reader.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { unauthorized } from "../../core/pipeline/authorize.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { activation } from "../access.ts";
import { approvals } from "./tables.ts";

/** One answer for every fault, so that it does not tell which of the three was right. */
export function activationRefused(): Problem {
  return unauthorized(
    activation,
    "The invitation, redemption token and client secret do not match an unused approval. Ask the operator for a new approval.",
  );
}

/** A spent token is still recognised, so that a retry of its redemption learns that the key was issued. */
export const activationTokens: Authenticator = {
  recognizes: ({ type }) => type === ACTORS.invitee.scheme.toLowerCase(),
  identify(db, { secret }, now) {
    const hasToken = eq(approvals.token_hash, sha256Hex(secret));
    return {
      owner: sql`(select ${approvals.id} from ${approvals} where ${hasToken})`,
      caller: findActor(db, and(hasToken, isNull(approvals.cancelled_at), gt(approvals.expires_at, now))),
    };
  },
};

async function findActor(db: Reader, recognised: SQL | undefined): Promise<Actor | Problem> {
  const select = db.select().from(approvals).where(recognised);
  const approval = await select.get();
  if (!approval) return activationRefused();
  return {
    kind: "invitee",
    principalId: approval.invitation_public_id,
    keyId: approval.id,
    environment: "live",
    scopes: [],
    expiresAt: approval.expires_at,
    stillHolds: () => exists(select),
  };
}
