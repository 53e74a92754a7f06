import { webhookCourier } from "../exchange/deliveries/webhook.ts";
import { attentionCourier, verificationCourier } from "../market/attention/email/couriers.ts";
import type { Courier } from "../outbox/courier.ts";

/** One for each kind of outbox item. */
export const couriers: readonly Courier[] = [verificationCourier, attentionCourier, webhookCourier];
