import type { Bindings } from "../core/config.ts";
import type { Write } from "../core/database/batch.ts";
import type { JobContext } from "../core/operation.ts";
import type { OutboxItem } from "./tables.ts";

export interface HandlerContext extends JobContext {
  readonly bindings: Bindings;
}

export interface Attempt {
  /** `failed` is a refusal that would recur. `cancelled` means that it should no longer be sent. */
  readonly outcome: "sent" | "retry" | "failed" | "cancelled";
  /** A short code for operators, with nothing of the content or the recipient. */
  readonly error?: string;
  /** Committed together with the item's new state. */
  readonly writes?: readonly Write[];
}

/** Sends one kind of item. Delivery is at least once: a try that dies after sending is repeated. */
export interface OutboxHandler {
  readonly kind: string;
  /** The wait after each failed try. An item has one more try than there are waits. */
  readonly retryDelaysMs: readonly number[];
  /** Reads what to send by the item's `subject_id`. Throwing is the same as `retry`. */
  send(context: HandlerContext, item: OutboxItem): Promise<Attempt>;
}
