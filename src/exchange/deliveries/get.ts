import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { agentKeyOr401, memberOf } from "../access.ts";
import { shoppingContext } from "../intents/context.ts";
import { activation, activationOf } from "./activation.ts";
import { findDelivery, readAcknowledgments, receiptOf } from "./find.ts";
import { DELIVERY_UNAVAILABLE, INVALID_RECEIPT_ID } from "./problems.ts";
import { contextIn } from "./receipt.ts";
import { deliveryEvent, eventsOf, receiptId, reference, referenceOf } from "./schemas.ts";
import { DELIVERIES_PATH } from "./urls.ts";

export const getIntentContext = query({
  id: "getIntentContext",
  method: "GET",
  path: `${DELIVERIES_PATH}/{receipt_id}`,
  tag: "Exchange: stores",
  summary: "Read what a shopper wants",
  description:
    "Required facts are filters, preferred facts are boosts and excluded facts must be avoided. Reading acknowledges nothing and costs nothing.",
  access: agentKeyOr401("pull"),
  input: z.strictObject({ receipt_id: receiptId }),
  example: { receipt_id: exampleId("aindeliv") },
  output: z.object({
    reference,
    schema_version: z.literal("aix.agent-context.v1"),
    brief: z.string(),
    shopping_context: shoppingContext,
    activation,
    events: z.array(deliveryEvent),
  }),
  problems: [INVALID_RECEIPT_ID, DELIVERY_UNAVAILABLE],
  async run({ db, now, caller, config }, { receipt_id }) {
    const [{ delivery }, recorded] = await Promise.all([
      findDelivery(db, memberOf(caller), receipt_id),
      readAcknowledgments(db, receipt_id),
    ]);
    const receipt = receiptOf(delivery, now);
    if (!receipt) throw new Problem(DELIVERY_UNAVAILABLE);
    const shopping_context = contextIn(receipt);
    return {
      reference: referenceOf(delivery),
      schema_version: "aix.agent-context.v1" as const,
      brief: shopping_context.summary,
      shopping_context,
      activation: activationOf(config, delivery, shopping_context),
      events: eventsOf(delivery, recorded),
    };
  },
});
