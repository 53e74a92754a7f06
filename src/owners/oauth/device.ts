import type { SQL } from "drizzle-orm";
import { and, eq, gt } from "drizzle-orm";
import { z } from "zod";
import { after, MINUTE_MS, SECOND_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId, newSecret } from "../../core/ids.ts";
import type { CommandContext, QueryContext } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { owner } from "../../identity/access.ts";
import { codeOf, issueCode, userCode } from "../codes.ts";
import { ENTER_CODE_PATH } from "../paths.ts";
import { REQUEST_NOT_PENDING } from "../problems.ts";
import { plainName, registrationOf } from "./clients.ts";
import { connect, consent, consentView } from "./connect.ts";
import { audienceOf, OAUTH_PATHS, oauthEndpoint, parameter, resourceField, scopesIn } from "./protocol.ts";
import type { OAuthGrant } from "./tables.ts";
import { oauthGrants } from "./tables.ts";

const LIFETIME_MS = 15 * MINUTE_MS;
const POLL_SECONDS = 5;

export const authorizeDevice = command({
  ...oauthEndpoint,
  id: "authorizeDevice",
  path: OAUTH_PATHS.device,
  summary: "Start the device grant (RFC 8628)",
  input: z.object({ client_id: parameter, scope: parameter.optional(), resource: resourceField }),
  output: z.object({
    device_code: z.string(),
    user_code: userCode,
    verification_uri: z.string(),
    verification_uri_complete: z.string(),
    expires_in: z.int(),
    interval: z.int(),
  }),
  secrets: ["device_code"],
  perMinute: 30,
  async run(context, { client_id, scope, resource }) {
    const { db, now, config } = context;
    // Nothing ties a device to a registration, so one that has none may simply give its name as its id.
    const name = plainName(registrationOf(config, client_id)?.client_name ?? client_id);
    const device_code = newSecret("souk_dc");
    const grant = {
      id: newId("oauth"),
      code_hash: sha256Hex(device_code),
      status: "pending",
      client: { id: client_id, name, host: null },
      scopes: scopesIn(scope),
      audience: audienceOf(config, resource),
      expires_at: after(now, LIFETIME_MS),
    } as const;
    const { user_code, write } = issueCode(context, { subject_id: grant.id, expires_at: grant.expires_at });
    const verification_uri = config.origin + ENTER_CODE_PATH;
    return {
      result: {
        device_code,
        user_code,
        verification_uri,
        verification_uri_complete: `${verification_uri}?code=${user_code}`,
        expires_in: LIFETIME_MS / SECOND_MS,
        interval: POLL_SECONDS,
      },
      resource: grant.id,
      writes: [db.insert(oauthGrants).values(grant), write],
    };
  },
});

function isMineAndPending({ now, caller }: QueryContext, id: string): SQL | undefined {
  return and(
    eq(oauthGrants.id, id),
    eq(oauthGrants.owner_id, caller.principalId),
    eq(oauthGrants.status, "pending"),
    gt(oauthGrants.expires_at, now),
  );
}

async function findDevice(context: QueryContext, id: string): Promise<OAuthGrant> {
  const grant = await context.db.select().from(oauthGrants).where(isMineAndPending(context, id)).get();
  if (!grant) throw new Problem(REQUEST_NOT_PENDING);
  return grant;
}

function decide(context: CommandContext, id: string, decision: Partial<OAuthGrant>): Write[] {
  return [
    context.db.update(oauthGrants).set(decision).where(isMineAndPending(context, id)),
    guardOneChanged(),
  ];
}

const byId = { access: owner, input: z.strictObject({ id: z.string() }) };

export const getDeviceRequest = pageQuery({
  ...byId,
  id: "getDeviceRequest",
  summary: "Read what a device asks to connect as",
  output: consentView.extend({ user_code: userCode }),
  run: async (context, { id }) => ({
    ...(await findDevice(context, id)),
    user_code: codeOf(context.config, id),
  }),
});

export const approveDevice = pageCommand({
  id: "approveDevice",
  summary: "Connect a device",
  access: owner,
  input: consent.extend(byId.input.shape),
  output: z.object({ participant_id: z.string() }),
  async run(context, { id, ...chosen }) {
    const { key_id, participant_id, writes } = await connect(context, await findDevice(context, id), chosen);
    return {
      result: { participant_id },
      resource: id,
      concerns: participant_id,
      writes: [...decide(context, id, { status: "approved", key_id }), ...writes],
    };
  },
});

export const denyDevice = pageCommand({
  ...byId,
  id: "denyDevice",
  summary: "Refuse a device",
  output: z.object({}),
  async run(context, { id }) {
    await findDevice(context, id);
    return { result: {}, resource: id, writes: decide(context, id, { status: "denied" }) };
  },
});
