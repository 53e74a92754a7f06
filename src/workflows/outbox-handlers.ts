import { eventWebhookHandler } from "../events/webhooks/push.ts";
import { webhookHandler } from "../exchange/deliveries/webhook.ts";
import { applicationHandler } from "../market/applications/handler.ts";
import { attentionHandler, verificationHandler } from "../market/attention/handlers.ts";
import type { OutboxHandler } from "../outbox/handler.ts";
import { digestHandler } from "../owners/digest.ts";
import { signInHandler } from "../owners/sign-in/links.ts";

/** One for each kind of outbox item. */
export const outboxHandlers: readonly OutboxHandler[] = [
  verificationHandler,
  attentionHandler,
  webhookHandler,
  signInHandler,
  applicationHandler,
  eventWebhookHandler,
  digestHandler,
];
