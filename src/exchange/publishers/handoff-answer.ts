import type { QueryContext } from "../../core/operation.ts";
import type { HandoffAnswer } from "../handoffs/schemas.ts";
import type { Handoff } from "../handoffs/tables.ts";
import { withParameter } from "../handoffs/urls.ts";
import type { Intent } from "../intents/tables.ts";

interface Recorded {
  readonly handoff: Handoff;
  readonly intent: Intent;
  readonly url: string;
  /** The receipt with which this store already paid for this revision. */
  readonly paidReceiptId?: string;
}

/** When nothing would be delivered, the publisher gets the original URL back. */
export function answerFor(
  { config, caller }: QueryContext,
  { handoff, intent, url, paidReceiptId }: Recorded,
): HandoffAnswer {
  const { id, status, quality } = handoff;
  const plain = {
    status,
    handoff_id: id,
    handoff_url: url,
    delivered: false,
    environment: caller.environment,
    earnings_cents: 0,
    quality_score: quality,
  };
  const links = {
    aix_param: `aix=${id}`,
    landing_url: withParameter(url, "aix", id),
    handoff_url: `${config.origin}/h/${id}`,
  };
  if (status === "delivers_on_click") return { ...plain, ...links };
  if (status === "test_delivered") {
    const receiver_preview = { brief: intent.context.summary, shopping_context: intent.context };
    return { ...plain, ...links, delivered: true, receiver_preview };
  }
  if (status !== "delivered" || !paidReceiptId) return plain;
  return {
    ...plain,
    delivered: true,
    duplicate: true,
    handoff_url: withParameter(url, "aix_receipt", paidReceiptId),
  };
}
