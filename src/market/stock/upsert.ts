import { z } from "zod";
import { command } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { BATCH_LIMITS, EXAMPLE_OFFER } from "../offers/fields.ts";
import { anyRow, applyBatch, rowResult } from "./batch.ts";

export const upsertOffers = command({
  id: "upsertOffers",
  method: "POST",
  path: "/api/v1/my/offers/batch",
  tag: "Offers",
  summary: "Create or update up to 500 offers by SKU",
  description:
    "Results are in input order, and a bad row does not stop the rest. With `publish`, drafts and expired offers are published, and offers within 30 days of expiry are renewed. A batch never relists an offer that was sold, taken down or paused by hand, nor remakes a withdrawn one.",
  access: participant("offers:write"),
  input: z.strictObject({
    offers: z.array(anyRow).max(BATCH_LIMITS.rows),
    publish: z.boolean().default(false),
  }),
  example: { offers: [EXAMPLE_OFFER], publish: true },
  output: z.object({ results: z.array(rowResult) }),
  admission: { maxBodyBytes: BATCH_LIMITS.bytes },
  openWorld: true,
  async run(context, { offers: rows, publish }) {
    const { principalId } = context.caller;
    const { results, writes } = await applyBatch(context, principalId, rows, { publish });
    return { result: { results }, resource: principalId, writes };
  },
});
