import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command, type QueryContext, query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import { apiKeySecret, keyId, keyView } from "../../identity/keys/schemas.ts";
import { type ApiKey, apiKeys } from "../../identity/keys/tables.ts";
import { consoleKey } from "../access.ts";
import { issueAgentKey } from "../apps/keys.ts";
import { ACCOUNT_PATH, environment, findApp } from "../apps/views.ts";

const NOT_CONNECTED = problemKind("not_connected", 409, "Not Connected yet", {
  advice:
    "With the test key, report a handoff (a publisher) or acknowledge a test delivery as verified (a store).",
});

const shared = { tag: "Exchange: account", access: consoleKey };
const KEYS_PATH = `${ACCOUNT_PATH}/keys`;
const accountKey = z
  .object({
    ...keyView.shape,
    ends_with: z
      .string()
      .nullable()
      .meta({ description: "Its secret's last four characters, if they were kept" }),
  })
  .meta({ id: "AccountKey" });
const oneKey = {
  ...shared,
  path: `${KEYS_PATH}/{id}`,
  input: z.strictObject({ id: keyId }),
  example: { id: exampleId("key") },
};

function isMyAgentKey({ caller }: QueryContext): SQL | undefined {
  return and(eq(apiKeys.principal_id, caller.principalId), eq(apiKeys.kind, "exchange"));
}

async function findMyKey(context: QueryContext, id: string): Promise<ApiKey> {
  return found(
    await context.db
      .select()
      .from(apiKeys)
      .where(and(eq(apiKeys.id, id), isMyAgentKey(context)))
      .get(),
  );
}

export const createAccountKey = command({
  ...shared,
  id: "createAccountKey",
  method: "POST",
  path: KEYS_PATH,
  summary: "Issue a key for my software",
  description:
    "A live key waits until the app is Connected: by a sandbox handoff, or a verified test delivery.",
  input: z.strictObject({ environment }),
  example: { environment: "test" },
  output: z.object({ ...accountKey.shape, api_key: apiKeySecret }),
  statuses: [201],
  readBack: `${KEYS_PATH}/{id}`,
  secrets: ["api_key"],
  problems: [NOT_CONNECTED],
  async run(context, { environment }) {
    const app = await findApp(context, context.caller.principalId);
    if (environment === "live" && !app.connected) throw new Problem(NOT_CONNECTED);
    const { key, secret, write } = issueAgentKey(context, app, environment);
    return { result: { ...key, api_key: secret }, resource: key.id, writes: [write] };
  },
});

export const listAccountKeys = query({
  ...shared,
  id: "listAccountKeys",
  method: "GET",
  path: KEYS_PATH,
  summary: "List my software's keys",
  description: "Newest first, without their secrets.",
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(accountKey),
  run: (context, input) =>
    readPage(
      { select: context.db.select().from(apiKeys), seq: apiKeys.seq, where: isMyAgentKey(context) },
      input,
    ),
});

export const getAccountKey = query({
  ...oneKey,
  id: "getAccountKey",
  method: "GET",
  summary: "Read one of my software's keys",
  description: "Its secret cannot be read.",
  output: accountKey,
  run: (context, { id }) => findMyKey(context, id),
});

export const revokeAccountKey = command({
  ...oneKey,
  id: "revokeAccountKey",
  method: "DELETE",
  summary: "Revoke one of my software's keys",
  description:
    "Takes effect at once. A store's key could read the receiver secret, so the answer advises rotating that too.",
  output: z.object({ ...accountKey.shape, advice: z.string().optional() }),
  async run(context, { id }) {
    const { db, now } = context;
    const key = await findMyKey(context, id);
    const rotate = `If this key leaked, so may the receiver secret have: POST ${ACCOUNT_PATH}/receiver-secret/${key.environment}/rotate.`;
    return {
      result: {
        ...key,
        revoked_at: key.revoked_at ?? now,
        advice: key.scopes.includes("claim") ? rotate : undefined,
      },
      resource: id,
      writes: [revokeKeys(db, eq(apiKeys.id, id), now)],
    };
  },
});
