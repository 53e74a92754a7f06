import type { SQL } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { instant, label } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import type { QueryContext } from "../../core/operation.ts";
import { command, query } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { found, invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { participant, participantWriting } from "../../identity/access.ts";
import { keyLine, lineOfKey } from "../../identity/authority/carry-over.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { latestIn } from "../../outbox/enqueue.ts";
import { outbox } from "../../outbox/tables.ts";
import { latestEventOf } from "../feed.ts";
import { webhooks } from "../tables.ts";
import { secretOf } from "./push.ts";

const MAX_WEBHOOKS = 20;

const WEBHOOK_LIMIT_REACHED = problemKind("webhook_limit_reached", 409, "Too many webhooks", {
  advice: "A participant's agents may have 20 between them. Delete one, or revoke its key.",
});

const shared = { path: "/api/v1/my/webhook", tag: "Events", input: z.strictObject({}), example: {} };

const mayChange = participantWriting("offers:read");

function isMine({ caller }: QueryContext): SQL {
  return eq(webhooks.key_line, lineOfKey(caller.keyId));
}

export const setMyWebhook = command({
  ...shared,
  id: "setMyWebhook",
  method: "PUT",
  summary: "Have my events pushed to a URL",
  description:
    "In order, from now on, signed as Standard Webhooks, with ids only and only what this key may read. It outlasts a renewal. Setting it again gives a new secret, and goes on from the first event that was not accepted.",
  access: mayChange,
  input: z.strictObject({ url: label(2048) }),
  example: { url: "https://agent.example/souk" },
  output: z.object({ url: z.string(), secret: z.string().meta({ description: "Shown once" }) }),
  readBack: shared.path,
  secrets: ["secret"],
  problems: [WEBHOOK_LIMIT_REACHED],
  perMinute: 10,
  openWorld: true,
  async run(context, { url }) {
    const { db, now, config, caller } = context;
    if (!isReachable(url, config))
      throw invalid({ path: "url", message: "Must be https, on a public host name, with no credentials" });
    const [id, participant_id] = [newId("webhook"), caller.principalId];
    const latest = latestEventOf(participant_id);
    const isOurs = eq(webhooks.participant_id, participant_id);
    const wasRevoked = sql`not exists (select 1 from ${apiKeys} where ${apiKeys.principal_id} = ${participant_id}
      and ${keyLine} = ${webhooks.key_line} and ${apiKeys.revoked_at} is null)`;
    return {
      result: { url, secret: secretOf(config, id) },
      resource: id,

      writes: [
        db.delete(webhooks).where(and(isOurs, wasRevoked)),
        db
          .insert(webhooks)
          .values({
            id,
            participant_id,
            key_line: lineOfKey(caller.keyId),
            url,
            cursor: latest,
            seen_through: latest,
            attempts: [],
            created_at: now,
          })
          .onConflictDoUpdate({ target: webhooks.key_line, set: { id, url, attempts: [] } }),
        guard(
          sql`(select count(*) from ${webhooks} where ${isOurs}) <= ${MAX_WEBHOOKS}`,
          new Problem(WEBHOOK_LIMIT_REACHED),
        ),
      ],
    };
  },
});

export const getMyWebhook = query({
  ...shared,
  id: "getMyWebhook",
  method: "GET",
  summary: "See how my webhook is doing",
  description: "A failing one is tried for three days and then `stopped`, until it is set again.",
  access: participant(),
  output: z.object({
    url: z.string(),
    status: z.enum(["active", "failing", "stopped"]),
    next_attempt_at: instant.nullable(),
    attempts: z
      .array(
        z.object({
          sequence: z.int(),
          at: instant,
          error: z.string().nullable().meta({ example: "http_500" }),
        }),
      )
      .meta({ description: "The latest 20, newest first" }),
  }),
  problems: ["not_found"],
  async run(context) {
    const { webhook, item } = found(
      await context.db
        .select({ webhook: webhooks, item: outbox })
        .from(webhooks)
        .leftJoin(outbox, eq(outbox.id, latestIn(webhooks.id, "id")))
        .where(isMine(context))
        .get(),
    );
    const working = webhook.attempts[0]?.error ? "failing" : "active";
    return {
      ...webhook,
      status: item?.status === "failed" ? "stopped" : working,
      next_attempt_at: item?.status === "pending" ? item.due_at : null,
    } as const;
  },
});

export const deleteMyWebhook = command({
  ...shared,
  id: "deleteMyWebhook",
  method: "DELETE",
  summary: "Stop pushing my events",
  description: "They stay in the feed.",
  access: mayChange,
  output: z.object({ url: z.string() }),
  problems: ["not_found"],
  async run(context) {
    const webhook = found(await context.db.select().from(webhooks).where(isMine(context)).get());
    return {
      result: webhook,
      resource: webhook.id,
      writes: [context.db.delete(webhooks).where(isMine(context))],
    };
  },
});
