import { z } from "zod";
import { after, MINUTE_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import { keyedHash, sha256Hex } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { oauthError } from "../../core/problem-document.ts";
import { Problem } from "../../core/problems/problem.ts";
import { validate } from "../../core/validate.ts";
import { owner } from "../../identity/access.ts";
import { findClient, mayReturnTo, plainName } from "./clients.ts";
import { connect, consent, consentView } from "./connect.ts";
import { audienceOf, oauthProblem, parameter, resourceField, scopesIn } from "./protocol.ts";
import type { Client, OAuthGrant } from "./tables.ts";
import { oauthGrants } from "./tables.ts";

const CODE_LIFETIME_MS = 5 * MINUTE_MS;

/** The query of the client's request, as it came. */
const queryField = z.record(z.string(), z.unknown());

/** Until these are checked, no error may be sent to the client. */
const addressing = z.object({ client_id: parameter, redirect_uri: parameter, state: parameter.optional() });

const terms = z.object({
  response_type: parameter,
  code_challenge: z.string().regex(/^[\w-]{43}$/, "Must be a SHA-256 in base64url"),
  code_challenge_method: z.literal("S256", "Must be S256"),
  scope: parameter.optional(),
  resource: resourceField,
});

function answerUrl({ origin }: Config, query: unknown, answer: Record<string, string>): string {
  const { redirect_uri, state } = validate(addressing, query);
  const added = new URLSearchParams({ ...answer, ...(state && { state }), iss: origin });
  const { href, search } = new URL(redirect_uri);
  return search ? `${href}&${added}` : `${href.replace(/\?$/, "")}?${added}`;
}

async function checkClient(config: Config, query: unknown): Promise<Client> {
  const { client_id, redirect_uri } = validate(addressing, query);
  const registered = await findClient(config, client_id);
  if (!mayReturnTo(registered, redirect_uri))
    throw oauthProblem(
      "invalid_request",
      "The assistant asked to be answered at an address that is not its own, so nothing was sent there.",
    );
  return { id: client_id, name: plainName(registered.client_name), host: new URL(redirect_uri).host };
}

function checkTerms(
  config: Config,
  query: unknown,
): Pick<OAuthGrant, "scopes" | "audience" | "code_challenge"> {
  const { response_type, code_challenge, scope, resource } = validate(terms, query);
  if (response_type !== "code")
    throw oauthProblem("unsupported_response_type", "response_type must be code.");
  return { scopes: scopesIn(scope), audience: audienceOf(config, resource), code_challenge };
}

/** Derived, so that a second click on the button leads to the same place although no table holds the code. */
function authorizationCode(config: Config, grantId: string): string {
  return keyedHash(config.hashSecret, "authorization-code", grantId);
}

export const getClientRequest = pageQuery({
  id: "getClientRequest",
  summary: "Read what a client asks to connect as",
  access: owner,
  input: z.strictObject({ query: queryField }),
  output: z.union([consentView.extend({ denial_url: z.string() }), z.object({ error_url: z.string() })]),
  perMinute: 30,
  async run({ config }, { query }) {
    const client = await checkClient(config, query);
    try {
      return {
        client,
        ...checkTerms(config, query),
        denial_url: answerUrl(config, query, { error: "access_denied" }),
      };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { error_url: answerUrl(config, query, oauthError(error)) };
    }
  },
});

export const approveClient = pageCommand({
  id: "approveClient",
  summary: "Connect a client, and send it its code",
  access: owner,
  input: consent.extend({ query: queryField }),
  output: z.object({ redirect_to: z.string() }),
  perMinute: 30,
  reread: async ({ config }, { query }, grantId) => ({
    redirect_to: answerUrl(config, query, { code: authorizationCode(config, grantId) }),
  }),
  async run(context, { query, ...chosen }) {
    const { db, now, config } = context;
    const id = newId("oauth");
    const code = authorizationCode(config, id);
    const grant = {
      id,
      code_hash: sha256Hex(code),
      client: await checkClient(config, query),
      ...checkTerms(config, query),
      redirect_uri: String(query.redirect_uri),
      expires_at: after(now, CODE_LIFETIME_MS),
    };
    const { key_id, participant_id, writes } = await connect(context, grant, chosen);
    return {
      result: { redirect_to: answerUrl(config, query, { code }) },
      resource: id,
      concerns: participant_id,
      writes: [...writes, db.insert(oauthGrants).values({ ...grant, key_id, status: "approved" })],
    };
  },
});
