import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { sha256Hex } from "../../core/hashes.ts";
import { command } from "../../core/operation.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { ACCESS_TOKEN_PREFIX } from "./authenticator.ts";
import { OAUTH_PATHS, oauthEndpoint, oauthProblem, parameter } from "./protocol.ts";
import { accessTokens, connections } from "./tables.ts";
import { familyOf } from "./token.ts";

export const revokeToken = command({
  ...oauthEndpoint,
  id: "revokeToken",
  path: OAUTH_PATHS.revocation,
  summary: "End an access token, or with a refresh token the whole connection (RFC 7009)",
  input: z.object({ token: parameter, client_id: parameter.optional() }),
  output: z.object({}),
  async run({ db, now }, { token, client_id }) {
    const isThatToken = eq(accessTokens.hash, sha256Hex(token));
    const isAccessToken = token.startsWith(ACCESS_TOKEN_PREFIX);
    const which = isAccessToken
      ? inArray(
          connections.key_id,
          db.select({ id: accessTokens.key_id }).from(accessTokens).where(isThatToken),
        )
      : eq(connections.family_hash, sha256Hex(familyOf(token)));
    const connection = await db.select().from(connections).where(which).get();
    // An unknown token is already as its holder wants it.
    if (!connection) return { result: {}, resource: "", writes: [] };
    if (client_id && client_id !== connection.client_id)
      throw oauthProblem("invalid_grant", "This token is for another client_id.");
    const { key_id, participant_id } = connection;
    return {
      result: {},
      resource: key_id,
      concerns: isAccessToken ? null : participant_id,
      writes: [
        isAccessToken
          ? db.delete(accessTokens).where(isThatToken)
          : revokeKeys(db, eq(apiKeys.id, key_id), now),
      ],
    };
  },
});
