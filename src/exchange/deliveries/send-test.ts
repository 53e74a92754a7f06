import { z } from "zod";
import type { Grant } from "../../core/access.ts";
import { SECOND_MS } from "../../core/clock.ts";
import { command, type QueryContext } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { agentKey, consoleKey, memberId } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { findDelivery, type Pushed, statusOf } from "./find.ts";
import { issueTestDelivery } from "./sample.ts";
import { deliveryStatus, receiptId } from "./schemas.ts";
import { contextUrl } from "./urls.ts";

const testDelivery = z
  .object({
    receipt_id: receiptId,
    environment: z.literal("test"),
    member_id: z.string(),
    delivery: z.enum(["webhook", "pull"]),
    status: deliveryStatus.meta({
      description: "`claimed` once your webhook has answered with a valid acknowledgment",
    }),
    error: z.string().nullable(),
    acknowledged: z.boolean(),
    context_url: z.string(),
  })
  .meta({ id: "TestDelivery" });

function stateOf({ now, config }: QueryContext, pushed: Pushed): z.infer<typeof testDelivery> {
  const { receipt_id, member_id, outbox_id, verified_at } = pushed.delivery;
  return {
    receipt_id,
    environment: "test",
    member_id,
    delivery: outbox_id ? "webhook" : "pull",
    status: statusOf(pushed, now),
    error: pushed.push?.last_error ?? null,
    acknowledged: verified_at !== null,
    context_url: contextUrl(config, receipt_id),
  };
}

const sendTest = <Id extends string>(route: {
  id: Id;
  path: string;
  tag: string;
  access: Grant;
  readBack: string;
}) =>
  command({
    ...route,
    method: "POST",
    summary: "Send my store a free test delivery",
    description:
      "Pushed to the test webhook if one is set, and otherwise left to pull. Acknowledging it as `verified` makes the app Connected, which unlocks live keys.",
    input: z.strictObject({}),
    example: {},
    output: testDelivery,
    statuses: [201],
    problems: ["test_key_required", "receiver_app_required", "receipt_signing_unavailable"],
    perMinute: 10,
    openWorld: true,
    awaitsWorkMs: 2 * SECOND_MS,
    reread: async (context, _input, id) =>
      stateOf(context, await findDelivery(context.db, memberId(context.caller.principalId, "test"), id)),
    async run(context) {
      const { db, caller } = context;
      if (caller.credential === "exchange" && caller.environment !== "test")
        throw new Problem("test_key_required");
      const store = found(await readParty(db, memberId(caller.principalId, "test")));
      if (store.app.role !== "receiver") throw new Problem("receiver_app_required");
      const issued = await issueTestDelivery(context, store);
      if (!issued) throw new Problem("receipt_signing_unavailable");
      return {
        ...issued,
        result: stateOf(context, { ...issued, push: null }),
        resource: issued.delivery.receipt_id,
      };
    },
  });

export const sendTestDelivery = sendTest({
  id: "sendTestDelivery",
  path: "/api/aix/test-deliveries",
  tag: "Exchange: stores",
  access: agentKey("claim"),
  readBack: "/api/aix/deliveries/{receipt_id}",
});

export const sendAccountTestDelivery = sendTest({
  id: "sendAccountTestDelivery",
  path: "/api/aix/account/test-deliveries",
  tag: "Exchange: account",
  access: consoleKey,
  readBack: "/api/aix/account/deliveries/{receipt_id}",
});
