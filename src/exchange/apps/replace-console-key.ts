import { sql } from "drizzle-orm";
import { z } from "zod";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import { apiKeySecret, keyId } from "../../identity/keys/schemas.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { issueConsoleKey } from "./keys.ts";
import { APPS_PATH, appId, EXAMPLE_APP_ID, findApp } from "./views.ts";

export const replaceConsoleKey = command({
  id: "replaceConsoleKey",
  method: "POST",
  path: `${APPS_PATH}/{id}/console-key`,
  tag: "Exchange: operators",
  summary: "Replace an app's console key",
  description: "The old one stops working at once. The app's agent keys are not touched.",
  access: operator("exchange:write"),
  input: z.strictObject({ id: appId }),
  example: { id: EXAMPLE_APP_ID },
  output: z.object({ key_id: keyId, console_key: apiKeySecret }),
  statuses: [201],
  readBack: "/api/v1/platform/keys/{key_id}",
  secrets: ["console_key"],
  async run(context, { id }) {
    await findApp(context, id);
    const { key, secret, write } = issueConsoleKey(context, id);
    const old = sql`${apiKeys.principal_id} = ${id} and ${apiKeys.kind} = 'console'`;
    return {
      result: { key_id: key.id, console_key: secret },
      resource: id,
      writes: [revokeKeys(context.db, old, context.now), write],
    };
  },
});
