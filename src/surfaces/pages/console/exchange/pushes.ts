import type { Output } from "../../visit.ts";

export type Delivery = Output<"getAccountDelivery">;

/** A push that ends with one of these was not made, so the store's server is not at fault. */
const NOT_PUSHED = ["receipt_unavailable", "no_webhook"];

const CAUSES: Readonly<Record<string, string>> = {
  connection_failed: "Souk could not connect to your server. Check the webhook's URL and certificate.",
  timeout: "Your server did not answer within 10 seconds.",
  reply_too_large: "Your server's reply was over 64 KiB. Answer with the acknowledgment alone.",
  no_acknowledgment: "Your server answered, but not with the JSON of a verified acknowledgment.",
  ack_wrong_signature:
    "The acknowledgment's signature is wrong. Key the HMAC with this environment's receiver secret, decoded from hex.",
  ack_wrong_clock: "The acknowledgment's occurred_at is over five minutes off. Check your server's clock.",
  ack_wrong_reference: "The acknowledgment's reference is not this delivery's. Send it back unchanged.",
  ack_receipt_unavailable: "The receipt was deleted or expired before your server acknowledged it.",
  ack_not_accepted: "The acknowledgment's signature, time or reference is wrong.",
  app_suspended: "Your app is suspended. Ask the operator.",
  internal_error: "Souk had a fault of its own.",
};

/** Why a push failed, and what to do about it. */
export function explainPush(error: string): string {
  const [, status] = /^http_(\d+)$/.exec(error) ?? [];
  if (!status) return CAUSES[error] ?? `The push failed with ${error}.`;
  return `Your server answered with HTTP ${status}.${status.startsWith("3") ? " Souk follows no redirect." : ""}`;
}

export function pushFailureOf({ error, verified_at }: Delivery): string | undefined {
  return error && !verified_at && !NOT_PUSHED.includes(error) ? explainPush(error) : undefined;
}

/** Of deliveries, newest first: the failed pushes that can be tried again, or that no acknowledgment has followed. */
export function failingPushes(deliveries: readonly Delivery[]): Delivery[] {
  const lastVerified = deliveries.find(({ verified_at }) => verified_at)?.created_at ?? "";
  return deliveries.filter(
    (each) => pushFailureOf(each) && (each.content === "available" || each.created_at > lastVerified),
  );
}
