import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { SQL } from "drizzle-orm";
import { and, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { base64url } from "jose";
import { z } from "zod";
import { after, before, DAY_MS, HOUR_MS, SECOND_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { jsonScalar } from "../../core/database/sql.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId, newSecret } from "../../core/ids.ts";
import type { CommandContext, MarkedRefusal, Outcome } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { invalid, type Problem } from "../../core/problems/problem.ts";
import { effectiveScopes, isLive } from "../../identity/keys/live.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { principals } from "../../identity/tables.ts";
import { ACCESS_TOKEN_PREFIX } from "./authenticator.ts";
import {
  audienceOf,
  DEVICE_GRANT,
  GRANT_TYPES,
  OAUTH_PATHS,
  oauthEndpoint,
  oauthProblem,
  parameter,
  resourceField,
} from "./protocol.ts";
import type { OAuthConnection, OAuthGrant } from "./tables.ts";
import { accessTokens, connections, oauthGrants } from "./tables.ts";

const ACCESS_TOKEN_MS = HOUR_MS;
/** A connection ends once it has gone this long without a refresh. */
const IDLE_MS = 90 * DAY_MS;
/** A client whose parallel calls each refresh is refused, but is not taken for a thief. */
const RACE_MS = 30 * SECOND_MS;

const tokenRequest = z.object({
  grant_type: parameter,
  client_id: parameter,
  code: parameter.optional(),
  code_verifier: parameter.optional(),
  redirect_uri: parameter.optional(),
  device_code: parameter.optional(),
  refresh_token: parameter.optional(),
  resource: resourceField,
});

const tokens = z.object({
  access_token: z.string(),
  token_type: z.literal("Bearer"),
  expires_in: z.int(),
  refresh_token: z.string(),
  scope: z.string(),
});

type Context = CommandContext<undefined>;
type TokenRequest = z.output<typeof tokenRequest>;
type Issued = Outcome<z.infer<typeof tokens>> | MarkedRefusal;
type LiveConnection = OAuthConnection & { readonly scopes: string[] };

function invalidGrant(detail: string): Problem {
  return oauthProblem("invalid_grant", detail);
}

function required(
  request: TokenRequest,
  name: "code" | "code_verifier" | "device_code" | "refresh_token",
): string {
  const value = request[name];
  if (value) return value;
  throw invalid({ path: name, message: "Required" });
}

export function familyOf(refreshToken: string): string {
  return refreshToken.replace(/_[^_]*$/, "");
}

function readConnection({ db, now }: Context, which: SQL): Promise<LiveConnection | undefined> {
  return db
    .select({ ...getTableColumns(connections), scopes: jsonScalar<string[]>(effectiveScopes(now)) })
    .from(connections)
    .innerJoin(apiKeys, eq(apiKeys.id, connections.key_id))
    .innerJoin(principals, eq(principals.id, apiKeys.principal_id))
    .where(and(which, isLive(apiKeys, now)))
    .get();
}

/** A secret that comes a second time has been copied, and nothing tells the thief from the client. */
function endConnection(
  { db, now }: Context,
  { key_id, participant_id }: LiveConnection,
  what: string,
): MarkedRefusal {
  return {
    refusal: invalidGrant(`This ${what} was already used, so the connection was ended. Sign in again.`),
    resource: key_id,
    concerns: participant_id,
    writes: [revokeKeys(db, eq(apiKeys.id, key_id), now)],
  };
}

function issueTokens(
  { db, now, config }: Context,
  connection: LiveConnection,
  request: TokenRequest,
  more: Write[],
): Issued {
  const { key_id, refresh_hash } = connection;
  const audience = (request.resource && audienceOf(config, request.resource)) || connection.audience;
  if (connection.audience && audience !== connection.audience)
    throw oauthProblem(
      "invalid_target",
      `This connection is for ${config.origin}${connection.audience} only.`,
    );
  const family = refresh_hash ? familyOf(required(request, "refresh_token")) : newId("souk_rf");
  const [access_token, refresh_token] = [newSecret(ACCESS_TOKEN_PREFIX), newSecret(family)];
  return {
    result: {
      access_token,
      token_type: "Bearer",
      expires_in: ACCESS_TOKEN_MS / SECOND_MS,
      refresh_token,
      scope: connection.scopes.join(" "),
    },
    resource: key_id,
    writes: [
      ...more,
      db
        .update(connections)
        .set({
          family_hash: sha256Hex(family),
          refresh_hash: sha256Hex(refresh_token),
          previous_hash: refresh_hash,
          refreshed_at: now,
        })
        .where(and(eq(connections.key_id, key_id), sql`${connections.refresh_hash} is ${refresh_hash}`)),
      guardOneChanged(),
      db
        .update(apiKeys)
        .set({ expires_at: after(now, IDLE_MS) })
        .where(and(eq(apiKeys.id, key_id), isLive(apiKeys, now))),
      guardOneChanged(),
      db
        .insert(accessTokens)
        .values({ hash: sha256Hex(access_token), key_id, audience, expires_at: after(now, ACCESS_TOKEN_MS) }),
    ],
  };
}

function checkProof({ code_challenge, redirect_uri }: OAuthGrant, request: TokenRequest): void {
  if (base64url.encode(sha256(utf8ToBytes(required(request, "code_verifier")))) !== code_challenge)
    throw invalidGrant("code_verifier does not match the code_challenge.");
  // OAuth 2.1 lets a client leave it out.
  if ((request.redirect_uri ?? redirect_uri) !== redirect_uri)
    throw invalidGrant("redirect_uri is not the one that the code was sent to.");
}

async function redeem(
  context: Context,
  request: TokenRequest,
  name: "code" | "device_code",
): Promise<Issued> {
  const { db, now } = context;
  const isDevice = name === "device_code";
  const byCode = eq(oauthGrants.code_hash, sha256Hex(required(request, name)));
  const [grant, connection] = await Promise.all([
    db.select().from(oauthGrants).where(byCode).get(),
    readConnection(
      context,
      inArray(connections.key_id, db.select({ id: oauthGrants.key_id }).from(oauthGrants).where(byCode)),
    ),
  ]);
  if (grant?.client.id !== request.client_id || isDevice !== (grant.code_challenge === null))
    throw invalidGrant(`This ${name} is not known here, or is for another client_id.`);
  if (!isDevice) checkProof(grant, request);
  // A device that polls once too often has done no wrong.
  if (grant.status === "redeemed" && connection && !isDevice) return endConnection(context, connection, name);
  if (grant.status === "redeemed") throw invalidGrant(`This ${name} was already used.`);
  if (grant.status === "denied") throw oauthProblem("access_denied", "Your owner said no.");
  if (grant.expires_at <= now)
    throw oauthProblem(
      isDevice ? "expired_token" : "invalid_grant",
      `This ${name} has expired. Start again.`,
    );
  if (grant.status === "pending")
    throw oauthProblem("authorization_pending", "Your owner has not answered yet. Ask again in 5 seconds.");
  if (!connection) throw invalidGrant("The connection was revoked.");
  return issueTokens(context, connection, request, [
    db
      .update(oauthGrants)
      .set({ status: "redeemed" })
      .where(and(byCode, eq(oauthGrants.status, "approved"))),
    guardOneChanged(),
  ]);
}

async function refresh(context: Context, request: TokenRequest): Promise<Issued> {
  const token = required(request, "refresh_token");
  const connection = await readConnection(context, eq(connections.family_hash, sha256Hex(familyOf(token))));
  if (connection?.client_id !== request.client_id)
    throw invalidGrant(
      "This refresh_token is not known here, is for another client_id, or its connection has ended. Sign in again.",
    );
  if (connection.refresh_hash === sha256Hex(token)) return issueTokens(context, connection, request, []);
  if (
    connection.previous_hash === sha256Hex(token) &&
    String(connection.refreshed_at) > before(context.now, RACE_MS)
  )
    throw invalidGrant("This refresh_token was just replaced. Use the new one.");
  return endConnection(context, connection, "refresh_token");
}

export const issueToken = command({
  ...oauthEndpoint,
  id: "issueToken",
  path: OAUTH_PATHS.token,
  summary: "Trade a code or a refresh token for tokens",
  input: tokenRequest,
  output: tokens,
  secrets: ["access_token", "refresh_token"],
  // A hosted assistant calls for all of its users from a few addresses.
  perMinute: 1200,
  async run(context, request) {
    if (request.grant_type === "authorization_code") return redeem(context, request, "code");
    if (request.grant_type === DEVICE_GRANT) return redeem(context, request, "device_code");
    if (request.grant_type === "refresh_token") return refresh(context, request);
    throw oauthProblem("unsupported_grant_type", `grant_type must be one of ${GRANT_TYPES.join(", ")}.`);
  },
});
