import { sql } from "drizzle-orm";
import type { Authenticator } from "../../core/access.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { Problem } from "../../core/problems/problem.ts";
import { identifyKeyWhere } from "../../identity/keys/identify.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { accessTokens } from "./tables.ts";

export const ACCESS_TOKEN_PREFIX = "souk_at";

const REFUSED =
  "The access token has expired, was revoked, or is for another resource. Refresh it, or sign in again.";

export const bearersOfTokens: Authenticator = {
  recognizes: ({ type, secret }) => type === "bearer" && secret.startsWith(ACCESS_TOKEN_PREFIX),
  identify(db, { secret, audience = "" }, now) {
    const keyOfToken = sql`select ${accessTokens.key_id} from ${accessTokens}
      where ${accessTokens.hash} = ${sha256Hex(secret)} and ${accessTokens.expires_at} > ${now}
        and coalesce(${accessTokens.audience}, ${audience}) = ${audience}`;
    const { owner, caller } = identifyKeyWhere(db, sql`${apiKeys.id} = (${keyOfToken})`, now);
    return {
      owner,
      caller: caller.then((actor) =>
        actor instanceof Problem && actor.status === 401
          ? new Problem("unauthorized", { detail: REFUSED })
          : actor,
      ),
    };
  },
};
