import { base64url } from "jose";
import { z } from "zod";
import { SECOND_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import { keyedHash, sha256Hex } from "../../core/hashes.ts";
import { parseJsonAs } from "../../core/json.ts";
import { command } from "../../core/operation.ts";
import { callOutside, isLoopback, isReachable } from "../../core/outbound.ts";
import { type Problem, problemKind } from "../../core/problems/problem.ts";
import { GRANT_TYPES, OAUTH_PATHS, oauthEndpoint, oauthProblem } from "./protocol.ts";

const PREFIX = "souk_client.";
const FETCH_TIMEOUT_MS = 5 * SECOND_MS;
const MAX_NAME_CHARACTERS = 80;

const metadata = z.object({
  client_name: z.string().optional(),
  redirect_uris: z.array(z.string()).default([]),
});

type Metadata = z.output<typeof metadata>;

/** On one line, and without the characters that hide or reorder what follows. */
export function plainName(name = ""): string {
  const plain = name.toWellFormed().replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim();
  return [...plain].slice(0, MAX_NAME_CHARACTERS).join("") || "An unnamed assistant";
}

/** As MCP requires: HTTPS, or the person's own machine. */
function isSafeRedirect(text: string): boolean {
  const url = URL.parse(text);
  if (!url || text.includes("#") || url.username || url.password) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));
}

/** Exactly, but for a loopback port, which a desktop program picks anew each time (RFC 8252). */
export function mayReturnTo({ redirect_uris }: Metadata, uri: string): boolean {
  const comparable = (text: string): string =>
    isLoopback(text) ? text.replace(/^(http:\/\/[^/?]+?)(:\d+)?(?=[/?]|$)/, "$1") : text;
  return (
    isSafeRedirect(uri) &&
    redirect_uris.filter(isSafeRedirect).some((each) => comparable(each) === comparable(uri))
  );
}

/** The id is the registration, signed. So strangers store nothing here, and a registration never expires. */
function idOf(config: Config, encoded: string): string {
  return `${PREFIX}${encoded}.${keyedHash(config.hashSecret, "oauth-client", encoded).slice(0, 32)}`;
}

export function registrationOf(config: Config, clientId: string): Metadata | undefined {
  const [, encoded = ""] = clientId.split(".");
  if (sha256Hex(idOf(config, encoded)) !== sha256Hex(clientId)) return undefined;
  return parseJsonAs(metadata, new TextDecoder().decode(base64url.decode(encoded)));
}

const metadataDocument = metadata.extend({
  client_id: z.string(),
  token_endpoint_auth_method: z.string().default("none"),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});

async function fetchDocument(url: string): Promise<Metadata> {
  const refusal = (fault: string): Problem =>
    oauthProblem("invalid_client", `The assistant's description, at ${new URL(url).host}, ${fault}.`);
  const reply = await callOutside(url, { headers: { Accept: "application/json" } }, FETCH_TIMEOUT_MS);
  if ("error" in reply) throw refusal(`could not be read (${reply.error})`);
  const document = parseJsonAs(metadataDocument, reply.text);
  if (document?.client_id !== url) throw refusal("is not JSON with that address as its client_id");
  if (
    ![document.token_endpoint_auth_method, ...document.token_endpoint_auth_methods_supported].includes("none")
  )
    throw refusal("asks for a way of authenticating that this market does not have");
  return document;
}

/** By its registration, or by the metadata document whose URL is its id. */
export async function findClient(config: Config, clientId: string): Promise<Metadata> {
  const isDocument =
    isReachable(clientId, config) && new URL(clientId).pathname !== "/" && !/#|\/\.\.?(\/|$)/.test(clientId);
  const client = isDocument ? await fetchDocument(clientId) : registrationOf(config, clientId);
  if (client) return client;
  throw oauthProblem(
    "invalid_client",
    "The assistant's client_id is not known here. Remove Souk from it, and add it again.",
  );
}

/** The id travels in URLs. */
const MAX_REGISTRATION_CHARACTERS = 2000;

export const registerClient = command({
  ...oauthEndpoint,
  id: "registerClient",
  path: OAUTH_PATHS.registration,
  summary: "Register a client (RFC 7591)",
  input: metadata.extend({ grant_types: z.array(z.string()).max(10).default(["authorization_code"]) }),
  output: z.looseObject({}),
  statuses: [201],
  perMinute: 120,
  sourceErrors: {
    invalid: problemKind("invalid_client_metadata", 400, "Invalid registration", {
      advice: "Fix the registration.",
    }),
  },
  async run({ config, now }, given) {
    // The RFC lets a server change what was asked for, and the answer says what holds.
    const client = {
      client_name: plainName(given.client_name),
      redirect_uris: given.redirect_uris.filter(isSafeRedirect),
    };
    if (client.redirect_uris.length === 0 && given.grant_types.includes("authorization_code"))
      throw oauthProblem(
        "invalid_redirect_uri",
        "redirect_uris needs an https URL, or an http one on loopback, with no fragment.",
      );
    const encoded = base64url.encode(JSON.stringify(client));
    if (encoded.length > MAX_REGISTRATION_CHARACTERS)
      throw oauthProblem("invalid_redirect_uri", "redirect_uris is too long.");
    return {
      result: {
        ...client,
        client_id: idOf(config, encoded),
        client_id_issued_at: Math.floor(Date.parse(now) / SECOND_MS),
        token_endpoint_auth_method: "none",
        grant_types: GRANT_TYPES,
        response_types: ["code"],
      },
      resource: "",
      writes: [],
    };
  },
});
