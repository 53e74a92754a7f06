import { z } from "zod";
import { currentInstant, MINUTE_MS, SECOND_MS } from "../../core/clock.ts";
import { instant } from "../../core/fields.ts";
import { parseJsonAs } from "../../core/json.ts";
import { callOutside, isReachable } from "../../core/outbound.ts";
import type { OutboxHandler } from "../../outbox/handler.ts";
import { readParty } from "../apps/find.ts";
import { receiverSecretOf } from "../apps/terms.ts";
import { EDITIONS } from "../editions.ts";
import { judgeAcknowledgment, signedAcknowledgment } from "./acknowledgment.ts";
import { readAcknowledgments, readDelivery, receiptOf } from "./find.ts";
import { RECEIPT_FORMAT } from "./receipt.ts";
import { reference, referenceOf } from "./schemas.ts";
import { sign } from "./signatures.ts";
import { acknowledgmentUrl } from "./urls.ts";

export const WEBHOOK = "delivery_webhook";

const TIMEOUT_MS = 10 * SECOND_MS;

export const webhookBody = z.object({
  schema_version: z.literal("aix.delivery.v1"),
  reference,
  receipt: z.string().meta({ description: "An SD-JWT, verified with /.well-known/jwks.json" }),
  aix_member_id: z.string(),
  delivered_at: instant,
  acknowledgment_url: z.string(),
});

/** A store may add members of its own beside the acknowledgment. */
const reply = z.object(signedAcknowledgment.shape);

export const webhookHandler: OutboxHandler = {
  kind: WEBHOOK,
  // Twelve tries in a little over 19 hours, so that all of them fit in a receipt's day.
  retryDelaysMs: [5, 10, 15, 30, 45, 60, 90, 120, 180, 240, 360].map((minutes) => minutes * MINUTE_MS),

  async send(context, { subject_id: receiptId, partition_key: memberId }) {
    const { db, now, config } = context;
    const [store, pushed] = await Promise.all([
      readParty(db, memberId),
      readDelivery(db, memberId, receiptId),
    ]);
    if (pushed?.delivery.verified_at) return { outcome: "cancelled" };
    const receipt = pushed && receiptOf(pushed.delivery, now);
    if (!store || !pushed || !receipt) return { outcome: "cancelled", error: "receipt_unavailable" };
    const { member } = store;
    if (!member.webhook_url || !isReachable(member.webhook_url, config))
      return { outcome: "cancelled", error: "no_webhook" };
    if (store.principal.status !== "active") return { outcome: "retry", error: "app_suspended" };

    const { delivery } = pushed;
    const body = JSON.stringify({
      schema_version: "aix.delivery.v1",
      reference: referenceOf(delivery),
      receipt,
      aix_member_id: memberId,
      delivered_at: delivery.created_at,
      acknowledgment_url: acknowledgmentUrl(config),
    } satisfies z.infer<typeof webhookBody>);
    const seconds = Math.floor(Date.parse(now) / SECOND_MS);
    const signature = sign(receiverSecretOf(config, member), "aix-webhook-v1", `${seconds}.${body}`);
    const headers = {
      "content-type": "application/json",
      "x-aix-receipt-format": RECEIPT_FORMAT,
      [EDITIONS[delivery.edition].signatureHeader]: `t=${seconds},v1=${signature}`,
    };
    const answer = await callOutside(member.webhook_url, { method: "POST", headers, body }, TIMEOUT_MS);
    if ("error" in answer) return { outcome: "retry", error: answer.error };

    const signed = parseJsonAs(reply, answer.text);
    if (signed?.payload.event !== "verified") return { outcome: "retry", error: "no_acknowledgment" };
    // Read only now, because a store may also post its acknowledgment while it handles the webhook.
    const recorded = await readAcknowledgments(db, receiptId);
    const judgement = judgeAcknowledgment(
      { ...context, now: currentInstant() },
      { member, delivery, recorded },
      signed,
    );
    return "refusal" in judgement
      ? { outcome: "retry", error: `ack_${judgement.refusal}` }
      : { outcome: "sent", writes: judgement.writes };
  },
};
