import { newId } from "../../core/ids.ts";
import type { CommandContext } from "../../core/operation.ts";
import type { Party } from "../apps/find.ts";
import { nextContext } from "../intents/context.ts";
import type { Task } from "../intents/task.ts";
import { type Issued, issueDelivery } from "./issue.ts";

/** It has a fact of each strength, so that a store can try all of its handling. */
const SAMPLE_TASK: Task = {
  category: "Rain jackets",
  summary: "Test delivery: a waterproof rain jacket for cycling, ideally yellow, without fleece, up to $120.",
  budget: { currency: "USD", max_cents: 12_000 },
  facts: [
    { attribute: "feature", value: "waterproof", strength: "required" },
    { attribute: "use_case", value: "cycling", strength: "required" },
    { attribute: "feature", value: "yellow", strength: "preferred" },
    { attribute: "feature", value: "fleece", strength: "excluded" },
  ],
};

/** Signed like any other, free, and from no real shopper. */
export function issueTestDelivery(
  context: CommandContext<unknown>,
  store: Party,
): Promise<Issued | undefined> {
  return issueDelivery(context, store, {
    intent: {
      id: newId("aixint"),
      session_hash: null,
      page: null,
      context: nextContext(undefined, SAMPLE_TASK, 1, context.now),
    },
    partnerId: "sandbox",
    click: {
      destination_domain: "store.example",
      destination_url: "https://store.example/test-delivery",
      product: null,
    },
    surface: "other",
    record: { price_cents: 0, publisher_id: null, order_hash: null, address_hash: null, visitor_hash: null },
  });
}
