import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { handoffId } from "../handoffs/schemas.ts";
import { storePageOf, withParameter } from "../handoffs/urls.ts";
import { deliver } from "./deliver.ts";
import { readDeliveryContext } from "./delivery-context.ts";
import { visitOf } from "./visit.ts";

export const clickHandoff = command({
  id: "clickHandoff",
  method: "POST",
  path: "/h/{handoff_id}",
  tag: "Exchange: shoppers",
  summary: "Record a shopper's click",
  description:
    "Sent by the link's own page once a person can see it, and by nothing else. It answers where the shopper goes next.",
  access: "public",
  input: z.strictObject({ handoff_id: handoffId }),
  example: { handoff_id: exampleId("aixho") },
  output: z.object({
    url: z.string().meta({ description: "The store's page, with `aix_receipt` when delivered" }),
  }),
  async run(context, { handoff_id }) {
    const { now, config, request } = context;
    const visit = visitOf(request);
    // Another site could otherwise have its visitors' browsers click for it.
    const isForeign = (request.header("Origin") ?? config.origin) !== config.origin;
    const deliveryContext = found(
      await readDeliveryContext(context, handoff_id, {
        ...visit,
        isSpeculative: visit.isSpeculative || isForeign,
      }),
    );
    const { verdict, ...effects } = await deliver(context, deliveryContext);
    const page = storePageOf(deliveryContext.handoff, now);
    const url = "receiptId" in verdict ? withParameter(page, "aix_receipt", verdict.receiptId) : page;
    return { ...effects, result: { url }, resource: handoff_id };
  },
});
