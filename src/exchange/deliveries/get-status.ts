import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { agentKey, memberOf } from "../access.ts";
import { findDelivery, readAcknowledgments } from "./find.ts";
import { DELIVERY_UNAVAILABLE, INVALID_RECEIPT_ID } from "./problems.ts";
import { deliveryRecord, recordOf } from "./records.ts";
import { deliveryEvent, eventsOf, receiptId } from "./schemas.ts";
import { DELIVERIES_PATH } from "./urls.ts";

export const deliveryStatus = query({
  id: "deliveryStatus",
  method: "GET",
  path: `${DELIVERIES_PATH}/{receipt_id}/status`,
  tag: "Exchange: stores",
  summary: "Read a delivery's status",
  description:
    "Its pushes, acknowledgments and outcome, with nothing of the shopper. It outlives the receipt.",
  access: agentKey("pull"),
  input: z.strictObject({ receipt_id: receiptId }),
  example: { receipt_id: exampleId("aindeliv") },
  output: z.object({ ...deliveryRecord.shape, events: z.array(deliveryEvent) }),
  problems: [INVALID_RECEIPT_ID, DELIVERY_UNAVAILABLE],
  async run({ db, now, caller }, { receipt_id }) {
    const [pushed, recorded] = await Promise.all([
      findDelivery(db, memberOf(caller), receipt_id),
      readAcknowledgments(db, receipt_id),
    ]);
    return { ...recordOf(pushed, now), events: eventsOf(pushed.delivery, recorded) };
  },
});
