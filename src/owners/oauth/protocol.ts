import { z } from "zod";
import type { Config } from "../../core/config.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { API_PATH, MARKET_MCP_PATH } from "../../core/protocol.ts";
import { PARTICIPANT_SCOPES } from "../../identity/scopes.ts";

export const OAUTH_PATHS = {
  token: "/oauth/token",
  registration: "/oauth/register",
  revocation: "/oauth/revoke",
  device: "/oauth/device_authorization",
};

export const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";

export const GRANT_TYPES = ["authorization_code", "refresh_token", DEVICE_GRANT];

/** The resources that a token can be for. */
export const AUDIENCES = [MARKET_MCP_PATH, API_PATH];

/** What each endpoint's declaration starts from. The metadata describes them, so OpenAPI does not. */
export const oauthEndpoint = {
  method: "POST",
  tag: "OAuth",
  description: "",
  access: "public",
  example: {} as never,
  http: { isOAuth: true, allowsAnyOrigin: true },
} as const;

/** RFC 6749 has the server ignore a parameter that it does not know. */
export const parameter = z.string().max(4096);

/** Errors that the RFCs name. Each is a 400. */
export function oauthProblem(code: string, detail: string): Problem {
  return new Problem(problemKind(code, 400, "This connection cannot be made", { advice: detail }));
}

export const resourceField = z.union([parameter, z.array(parameter).max(AUDIENCES.length)]).optional();

/** Null where a token is for both, as it is when the client names no resource or the whole origin. */
export function audienceOf({ origin }: Config, resource: z.infer<typeof resourceField>): string | null {
  const paths = [resource ?? origin].flat().map((text) => {
    const url = URL.parse(text);
    const path = url?.pathname.replace(/\/$/, "") ?? "";
    if (url?.origin === origin && !url.hash && ["", ...AUDIENCES].includes(path)) return path;
    throw oauthProblem(
      "invalid_target",
      `resource must be ${AUDIENCES.map((each) => origin + each).join(" or ")}.`,
    );
  });
  return (new Set(paths).size === 1 && paths[0]) || null;
}

/** Clients add scopes of their own, such as offline_access. The token's answer says which were granted. */
export function scopesIn(scope = ""): string[] {
  const asked = scope.split(" ");
  const known = PARTICIPANT_SCOPES.filter((each) => asked.includes(each));
  // A mistyped scope of ours must not pass for a request for all of them.
  if (known.length === 0 && asked.some((each) => each.includes(":")))
    throw oauthProblem("invalid_scope", `The scopes are ${PARTICIPANT_SCOPES.join(" ")}.`);
  return known.length > 0 ? known : [...PARTICIPANT_SCOPES];
}
