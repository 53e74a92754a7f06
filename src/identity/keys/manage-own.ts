import { and, eq, or, type SQL } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command, type QueryContext, query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { participant } from "../access.ts";
import { revokeKeys } from "./revocation.ts";
import { keyId, keyView } from "./schemas.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

const shared = { tag: "Identity", access: participant() };
const one = {
  ...shared,
  path: "/api/v1/my/keys/{id}",
  input: z.strictObject({ id: keyId }),
  example: { id: exampleId("key") },
  output: keyView,
};

function isMineOrMyChild({ caller }: QueryContext): SQL | undefined {
  return or(eq(apiKeys.id, caller.keyId), eq(apiKeys.parent_key_id, caller.keyId));
}

async function findOwnKey(context: QueryContext, id: string): Promise<ApiKey> {
  return found(
    await context.db
      .select()
      .from(apiKeys)
      .where(and(eq(apiKeys.id, id), isMineOrMyChild(context)))
      .get(),
  );
}

export const listMyKeys = query({
  ...shared,
  id: "listMyKeys",
  method: "GET",
  path: "/api/v1/my/keys",
  summary: "List this key and the narrower keys that it made",
  description: "Newest first, without their secrets.",
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(keyView),
  run: (context, input) =>
    readPage(
      { select: context.db.select().from(apiKeys), seq: apiKeys.seq, where: isMineOrMyChild(context) },
      input,
    ),
});

export const getMyKey = query({
  ...one,
  id: "getMyKey",
  method: "GET",
  summary: "Read this key, or one that it made",
  description: "Its secret cannot be read.",
  run: (context, { id }) => findOwnKey(context, id),
});

export const revokeMyKey = command({
  ...one,
  id: "revokeMyKey",
  method: "DELETE",
  summary: "Revoke this key, or one that it made",
  description: "Takes effect at once. Revoking a key revokes the keys that it made.",
  async run(context, { id }) {
    const { db, now } = context;
    const key = await findOwnKey(context, id);
    return {
      result: { ...key, revoked_at: key.revoked_at ?? now },
      resource: id,
      writes: [revokeKeys(db, eq(apiKeys.id, id), now)],
    };
  },
});
