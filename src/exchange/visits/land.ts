import { sql } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { Problem } from "../../core/problems/problem.ts";
import { ownerOf } from "../domains/owner.ts";
import { reasonIn } from "../editions.ts";
import { handoffId } from "../handoffs/schemas.ts";
import { deliver } from "./deliver.ts";
import { readDeliveryContext } from "./delivery-context.ts";
import { UNKNOWN_HANDOFF } from "./problems.ts";
import { visitOf } from "./visit.ts";

export const landHandoff = command({
  id: "landHandoff",
  method: "POST",
  path: "/api/aix/landing",
  tag: "Exchange: shoppers",
  summary: "Claim a handoff from the store's page",
  description:
    "What /aix-tag.js calls when a shopper lands with `?aix=`. The browser's Origin must be the store's verified domain.",
  access: "public",
  input: z.strictObject({ aix: handoffId }),
  example: { aix: exampleId("aixho") },
  output: z.union([
    z.object({ ok: z.literal(true), receipt_id: z.string() }),
    z.object({ ok: z.literal(false), reason: z.string() }),
  ]),
  problems: [UNKNOWN_HANDOFF],
  perMinute: 30,
  http: { allowsAnyOrigin: true },
  async run(context, { aix }) {
    const { db, config, request } = context;
    const origin = request.header("Origin") ?? "";
    const [deliveryContext, [site]] = await Promise.all([
      readDeliveryContext(context, aix, visitOf(request)),
      db.all<{ owner: string | null }>(
        sql`select ${isReachable(origin, config) ? ownerOf(new URL(origin).hostname) : null} as owner`,
      ),
    ]);
    const refusal = (reason: string) => ({
      result: { ok: false as const, reason },
      resource: aix,
      writes: [],
    });
    if (!deliveryContext) throw new Problem(UNKNOWN_HANDOFF, refusal("unknown_handoff").result);
    if (deliveryContext.handoff.status === "test_delivered") return refusal("not_redeemable");
    const { store } = deliveryContext;
    if (!store || site?.owner !== store.app.id) return refusal("not_this_store");

    const { verdict, ...effects } = await deliver(context, deliveryContext);
    if ("reason" in verdict) return { ...refusal(reasonIn(store.app.edition, verdict.reason)), ...effects };
    return { ...effects, result: { ok: true as const, receipt_id: verdict.receiptId }, resource: aix };
  },
});
