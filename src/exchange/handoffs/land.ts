import { sql } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { Problem } from "../../core/problems/problem.ts";
import { ownerOf } from "../domains/owner.ts";
import { reasonIn } from "../editions.ts";
import { readCircumstances } from "./circumstances.ts";
import { deliver } from "./deliver.ts";
import { UNKNOWN_HANDOFF } from "./problems.ts";
import { handoffId } from "./schemas.ts";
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
    const [circumstances, [site]] = await Promise.all([
      readCircumstances(context, aix, visitOf(request)),
      db.all<{ owner: string | null }>(
        sql`select ${isReachable(origin, config) ? ownerOf(new URL(origin).hostname) : null} as owner`,
      ),
    ]);
    const refusal = (reason: string) => ({
      result: { ok: false as const, reason },
      resource: aix,
      writes: [],
    });
    if (!circumstances) throw new Problem(UNKNOWN_HANDOFF, refusal("unknown_handoff").result);
    if (circumstances.handoff.status === "test_delivered") return refusal("not_redeemable");
    const { store } = circumstances;
    if (!store || site?.owner !== store.app.id) return refusal("not_this_store");

    const { verdict, ...effects } = await deliver(context, circumstances);
    if ("reason" in verdict) return { ...refusal(reasonIn(store.app.edition, verdict.reason)), ...effects };
    return { ...effects, result: { ok: true as const, receipt_id: verdict.receiptId }, resource: aix };
  },
});
