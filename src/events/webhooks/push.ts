import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SQL } from "drizzle-orm";
import { eq, sql } from "drizzle-orm";
import { encodeBase64 } from "hono/utils/encode";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { currentInstant, MINUTE_MS, SECOND_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import { jsonScalar } from "../../core/database/sql.ts";
import { instant } from "../../core/fields.ts";
import { keyedHash } from "../../core/hashes.ts";
import { callOutside } from "../../core/outbound.ts";
import { effectiveScopes, isPaused } from "../../identity/keys/live.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { principals } from "../../identity/tables.ts";
import type { OutboxHandler } from "../../outbox/handler.ts";
import { advanceCursor, readFeed } from "../feed.ts";
import type { PushAttempt } from "../tables.ts";
import { webhooks } from "../tables.ts";
import type { FeedEvent } from "../types.ts";
import { EVENT_TYPES, PRUNED } from "../types.ts";

export const EVENT_WEBHOOK = "event_webhook";

const TIMEOUT_MS = 5 * SECOND_MS;
/** A try that follows a request has 30 seconds. What it leaves is the next item's. */
const BUDGET_MS = 10 * SECOND_MS;
const EVENTS_PER_TRY = 100;
const ATTEMPTS_KEPT = 20;

/** Often through the first two hours, then hourly until the third day. */
const RETRY_DELAYS_MS = [1, 1, 3, ...Array(23).fill(5), ...Array(70).fill(60)].map(
  (minutes) => minutes * MINUTE_MS,
);

export const pushedEvent = z.object({
  type: z.enum([...EVENT_TYPES, PRUNED]),
  timestamp: instant,
  sequence: z.int(),
  data: z.record(z.string(), z.string()).meta({ description: "Only the ids among the event's data" }),
});

function signingKey({ hashSecret }: Config, webhookId: string): Uint8Array {
  return hexToBytes(keyedHash(hashSecret, "event-webhook", webhookId));
}

export function secretOf(config: Config, webhookId: string): string {
  return `whsec_${encodeBase64(signingKey(config, webhookId).buffer)}`;
}

/** A SELECT of the key whose scopes say what the webhook in each row may be told. A Passport's counts between its hours too. */
export function keyOfWebhook(now: Instant): SQL {
  const latest = sql`(select max(line.seq) from ${apiKeys} as line
    where line.principal_id = ${webhooks.participant_id} and coalesce(line.carried_from, line.id) = ${webhooks.key_line})`;
  return sql`select ${apiKeys.id} from ${apiKeys} join ${principals} on ${principals.id} = ${apiKeys.principal_id}
    where ${apiKeys.seq} = ${latest} and ${apiKeys.revoked_at} is null and ${principals.status} = 'active' and not ${isPaused}
      and (${apiKeys.expires_at} > ${now} or ${webhooks.key_line} like 'passport%')`;
}

/** As Standard Webhooks describes. Gives what went wrong, if anything. */
async function push(
  config: Config,
  { id, url }: typeof webhooks.$inferSelect,
  { type, sequence, created_at, data }: FeedEvent,
): Promise<string | null> {
  const ids = Object.entries(data).filter(([name]) => name.endsWith("_id"));
  const body = JSON.stringify({ type, timestamp: created_at, sequence, data: Object.fromEntries(ids) });
  const [messageId, seconds] = [`event_${sequence}`, String(Math.floor(Date.now() / SECOND_MS))];
  const signature = hmac(sha256, signingKey(config, id), utf8ToBytes(`${messageId}.${seconds}.${body}`));
  const headers = {
    "Content-Type": "application/json",
    "webhook-id": messageId,
    "webhook-timestamp": seconds,
    "webhook-signature": `v1,${encodeBase64(signature.buffer)}`,
  };
  const reply = await callOutside(url, { method: "POST", headers, body }, TIMEOUT_MS);
  return "error" in reply && reply.error !== "reply_too_large" ? reply.error : null;
}

/** One item at a time follows a webhook's cursor, and stops at the first failure. That is what keeps the order. */
export const eventWebhookHandler: OutboxHandler = {
  kind: EVENT_WEBHOOK,
  retryDelaysMs: RETRY_DELAYS_MS,
  async send({ db, now, config }, { subject_id }) {
    const due = await db
      .select({ webhook: webhooks, scopes: jsonScalar<string[]>(effectiveScopes(now)) })
      .from(webhooks)
      .innerJoin(apiKeys, sql`${apiKeys.id} = (${keyOfWebhook(now)})`)
      .innerJoin(principals, eq(principals.id, apiKeys.principal_id))
      .where(eq(webhooks.id, subject_id))
      .get();
    if (!due) return { outcome: "cancelled", error: "key_or_webhook_ended" };
    const { webhook, scopes } = due;
    const { items, latest } = await readFeed(
      db,
      { principalId: webhook.participant_id, scopes },
      webhook.cursor,
      EVENTS_PER_TRY,
    );
    const tried: PushAttempt[] = [];
    const deadline = Date.now() + BUDGET_MS;
    for (const event of items) {
      if (tried[0]?.error || Date.now() > deadline) break;
      tried.unshift({
        sequence: event.sequence,
        at: currentInstant(),
        error: await push(config, webhook, event),
      });
    }
    const error = tried[0]?.error ?? undefined;
    const isCaughtUp = !error && tried.length === items.length && items.length < EVENTS_PER_TRY;
    const progress = {
      cursor: advanceCursor(webhook.cursor, scopes, tried.find((each) => !each.error)?.sequence ?? 0),
      seen_through: isCaughtUp ? latest : webhook.seen_through,
      attempts: [...tried, ...webhook.attempts].slice(0, ATTEMPTS_KEPT),
    };
    return {
      outcome: error ? "retry" : "sent",
      error,
      writes: [db.update(webhooks).set(progress).where(eq(webhooks.id, subject_id))],
    };
  },
};
