import { eq, sql } from "drizzle-orm";
import type { SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import type { Environment } from "../../core/access.ts";
import { label } from "../../core/fields.ts";
import { type CommandContext, command, type Outcome } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { invalid } from "../../core/problems/problem.ts";
import { consoleKey, memberId } from "../access.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { members } from "../apps/tables.ts";
import { ACCOUNT_PATH, environment, findStore } from "../apps/views.ts";
import { MAX_URL_CHARACTERS } from "../intents/schemas.ts";

const shared = { tag: "Exchange: account", access: consoleKey, problems: [RECEIVER_APP_REQUIRED] } as const;
const webhook = {
  ...shared,
  path: `${ACCOUNT_PATH}/webhooks/{environment}`,
  readBack: ACCOUNT_PATH,
  output: z.object({ environment, url: z.string().nullable() }),
};

async function changeMember<Result extends { environment: Environment }>(
  context: CommandContext,
  result: Result,
  changes: SQLiteUpdateSetSource<typeof members>,
): Promise<Outcome<Result>> {
  const id = memberId((await findStore(context)).id, result.environment);
  return {
    result,
    resource: id,
    writes: [context.db.update(members).set(changes).where(eq(members.id, id))],
  };
}

export const setWebhook = command({
  ...webhook,
  id: "setWebhook",
  method: "PUT",
  summary: "Have deliveries pushed to a URL",
  description: "It must answer with a signed `verified` acknowledgment. Redirects are not followed.",
  input: z.strictObject({ environment, url: label(MAX_URL_CHARACTERS) }),
  example: { environment: "test", url: "https://store.example/aix/webhook" },
  run(context, { environment, url }) {
    if (!isReachable(url, context.config))
      throw invalid({ path: "url", message: "Must be https, on a public host name, with no credentials" });
    return changeMember(context, { environment, url }, { webhook_url: url });
  },
});

export const removeWebhook = command({
  ...webhook,
  id: "removeWebhook",
  method: "DELETE",
  summary: "Stop pushing deliveries",
  description: "They are then left to pull, those that were waiting for another try included.",
  input: z.strictObject({ environment }),
  example: { environment: "test" },
  run: (context, { environment }) => changeMember(context, { environment, url: null }, { webhook_url: null }),
});

export const rotateReceiverSecret = command({
  ...shared,
  id: "rotateReceiverSecret",
  method: "POST",
  path: `${ACCOUNT_PATH}/receiver-secret/{environment}/rotate`,
  summary: "Replace the receiver secret",
  description:
    "The old one stops working at once. Your server reads the new one from /api/aix/receiver/config, and pending pushes are signed with it.",
  input: z.strictObject({ environment }),
  example: { environment: "test" },
  output: z.object({ environment, rotated: z.literal(true) }),
  run: (context, { environment }) =>
    changeMember(
      context,
      { environment, rotated: true as const },
      { secret_generation: sql`${members.secret_generation} + 1` },
    ),
});
