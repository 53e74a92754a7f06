import { z } from "zod";
import type { AccessRule } from "../../core/access.ts";
import { label } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { agentKey, memberOf } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { issueTestDelivery } from "../deliveries/sample.ts";
import { contextUrl } from "../deliveries/urls.ts";
import { EDITIONS, type Edition, reasonIn } from "../editions.ts";
import { handoffId } from "../handoffs/schemas.ts";
import { pseudonym } from "../pseudonyms.ts";
import { deliver } from "./deliver.ts";
import { readDeliveryContext } from "./delivery-context.ts";
import { UNKNOWN_HANDOFF } from "./problems.ts";
import type { Visit } from "./visit.ts";

const VISITOR_REQUIRED = problemKind("visitor_required", 400, "Visitor required", {
  advice: "A landing needs the shopper's `client_ip` and `user_agent`.",
});

const ORDER_REQUIRED = problemKind("order_required", 400, "Order required", {
  advice: "A checkout or an agent's purchase needs its `order_id`.",
});

const access: AccessRule = {
  ...agentKey("claim"),
  whenLacking: {
    codes: [RECEIVER_APP_REQUIRED, "insufficient_scope"],
    async refuse({ db, caller }, usual) {
      const edition = (await readParty(db, memberOf(caller)))?.app.edition;
      return edition && !EDITIONS[edition].refusesPublisherByScope
        ? new Problem(RECEIVER_APP_REQUIRED, usual.members)
        : usual;
    },
  },
};

const input = z.strictObject({
  handoff_id: handoffId,
  via: z.enum(["landing", "checkout", "agent"]).default("checkout"),
  client_ip: z.string().trim().max(64).optional().meta({ description: "The shopper's, not your server's" }),
  user_agent: z.string().max(1024).optional(),
  sec_fetch_mode: z.string().max(32).optional().meta({ description: "From the shopper's request" }),
  gpc: z
    .boolean()
    .optional()
    .meta({ description: "The shopper sent Global Privacy Control. Forwarding `Sec-GPC: 1` does the same." }),
  order_id: label(256).optional().meta({ description: "Stored only as a keyed hash" }),
});

function checkProof(
  edition: Edition,
  { via, client_ip, user_agent, order_id }: z.output<typeof input>,
  visit: Visit,
): void {
  if (!EDITIONS[edition].redemptionNeedsProof || visit.hasPrivacySignal) return;
  if (via === "landing" && (!client_ip || user_agent === undefined))
    throw new Problem(VISITOR_REQUIRED, { required: "client_ip user_agent" });
  if (via !== "landing" && order_id === undefined)
    throw new Problem(ORDER_REQUIRED, { required: "order_id" });
}

export const redeemHandoff = command({
  id: "redeemHandoff",
  method: "POST",
  path: "/api/aix/handoffs/{handoff_id}/redeem",
  tag: "Exchange: stores",
  summary: "Redeem a handoff that reached my store",
  description:
    "Delivers the shopper's request and charges your campaign as a click would, once. A repeat gives the same receipt, free, but a landing by another visitor is `already_delivered`. A refusal charges nothing. A test key gets a test delivery for any well-formed id.",
  access,
  input,
  example: { handoff_id: exampleId("aixho"), order_id: "1042" },
  output: z.union([
    z.object({
      redeemed: z.literal(true),
      test: z.literal(true).optional(),
      receipt_id: z.string(),
      context_url: z.string(),
      duplicate: z.literal(true).optional(),
    }),
    z.object({ redeemed: z.literal(false), reason: z.string() }),
  ]),
  problems: [UNKNOWN_HANDOFF, VISITOR_REQUIRED, ORDER_REQUIRED],
  perMinute: 120,
  openWorld: true,
  async run(context, fields) {
    const { db, caller, config, request } = context;
    const { handoff_id, order_id } = fields;
    const isLive = caller.environment === "live";
    // The visitor comes only from the body, because this request is the store's own.
    const visit: Visit = {
      address: fields.client_ip || undefined,
      userAgent: fields.user_agent,
      hasPrivacySignal: fields.gpc === true || request.header("Sec-GPC") === "1",
      isSpeculative: fields.via === "landing" && (fields.sec_fetch_mode || "navigate") !== "navigate",
      isPurchase: fields.via !== "landing",
    };
    const [me, deliveryContext] = await Promise.all([
      readParty(db, memberOf(caller)).then(found),
      isLive ? readDeliveryContext(context, handoff_id, visit) : undefined,
    ]);
    const { edition } = me.app;
    checkProof(edition, fields, visit);
    const refused = (reason: string) => ({ redeemed: false as const, reason: reasonIn(edition, reason) });
    const redeemed = (receipt_id: string) => ({
      redeemed: true as const,
      receipt_id,
      context_url: contextUrl(config, receipt_id),
    });

    if (!isLive && /^aixho_[0-9a-f]{32}$/.test(handoff_id)) {
      if (visit.hasPrivacySignal)
        return { result: refused("privacy_signal"), resource: handoff_id, writes: [] };
      const issued = await issueTestDelivery(context, me);
      if (!issued) return { result: refused("delivery_failed"), resource: handoff_id, writes: [] };
      return {
        ...issued,
        result: { ...redeemed(issued.delivery.receipt_id), test: true as const },
        resource: handoff_id,
      };
    }
    if (!deliveryContext || deliveryContext.handoff.receiver_id !== me.app.id)
      throw new Problem(UNKNOWN_HANDOFF, refused("unknown_handoff"));

    const { verdict, ...effects } = await deliver(
      context,
      deliveryContext,
      order_id && pseudonym(config, "order", me.app.id, order_id),
    );
    const result =
      "reason" in verdict
        ? refused(verdict.reason)
        : { ...redeemed(verdict.receiptId), duplicate: verdict.isRepeat || undefined };
    return { ...effects, result, resource: handoff_id };
  },
});
