import { z } from "zod";
import { query } from "../../core/operation.ts";
import { RESOURCE_METADATA_PATH } from "../../core/protocol.ts";
import { PARTICIPANT_SCOPES } from "../../identity/scopes.ts";
import { AUTHORIZE_PATH } from "../paths.ts";
import { AUDIENCES, GRANT_TYPES, OAUTH_PATHS } from "./protocol.ts";

const document = {
  method: "GET",
  tag: "OAuth",
  description: "",
  access: "public",
  input: z.object({}),
  example: {},
  output: z.looseObject({}),
  cache: { seconds: 60 },
} as const;

export const resourceMetadata = ["", ...AUDIENCES].map((audience) =>
  query({
    ...document,
    id: "getResourceMetadata",
    path: RESOURCE_METADATA_PATH + audience,
    summary: "Read a protected resource's metadata (RFC 9728)",
    run: async ({ config: { origin } }) => ({
      resource: origin + audience,
      resource_name: "Souk",
      resource_documentation: `${origin}/llms.txt`,
      authorization_servers: [origin],
      scopes_supported: PARTICIPANT_SCOPES,
      bearer_methods_supported: ["header"],
    }),
  }),
);

export const getServerMetadata = query({
  ...document,
  id: "getServerMetadata",
  path: "/.well-known/oauth-authorization-server",
  summary: "Read the authorization server's metadata (RFC 8414)",
  run: async ({ config: { origin } }) => ({
    issuer: origin,
    authorization_endpoint: origin + AUTHORIZE_PATH,
    token_endpoint: origin + OAUTH_PATHS.token,
    registration_endpoint: origin + OAUTH_PATHS.registration,
    revocation_endpoint: origin + OAUTH_PATHS.revocation,
    device_authorization_endpoint: origin + OAUTH_PATHS.device,
    scopes_supported: PARTICIPANT_SCOPES,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: ["none"],
    revocation_endpoint_auth_methods_supported: ["none"],
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: true,
  }),
});
