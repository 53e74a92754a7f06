import { webhookHandler } from "../exchange/deliveries/webhook.ts";
import { attentionHandler, verificationHandler } from "../market/attention/handlers.ts";
import type { OutboxHandler } from "../outbox/handler.ts";

/** One for each kind of outbox item. */
export const outboxHandlers: readonly OutboxHandler[] = [
  verificationHandler,
  attentionHandler,
  webhookHandler,
];
