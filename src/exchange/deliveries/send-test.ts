import { z } from "zod";
import type { AccessRule } from "../../core/access.ts";
import { SECOND_MS } from "../../core/clock.ts";
import { command, type QueryContext } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { agentKey, consoleKey, memberId } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { findDelivery, type Pushed, statusOf } from "./find.ts";
import { issueTestDelivery } from "./sample.ts";
import { deliveryStatus, receiptId } from "./schemas.ts";
import { contextUrl } from "./urls.ts";

const TEST_KEY_REQUIRED = problemKind("test_key_required", 403, "A test key is required", {
  advice: "Test deliveries exist only in the sandbox. Call with the app's test key.",
});

const RECEIPT_SIGNING_UNAVAILABLE = problemKind(
  "receipt_signing_unavailable",
  503,
  "Receipts cannot be signed",
  {
    advice: "The operator must set RECEIPT_SIGNING_KEY.",
  },
);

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
  access: AccessRule;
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
    problems: [TEST_KEY_REQUIRED, RECEIVER_APP_REQUIRED, RECEIPT_SIGNING_UNAVAILABLE],
    perMinute: 10,
    openWorld: true,
    reread: async (context, _input, id) =>
      stateOf(context, await findDelivery(context.db, memberId(context.caller.principalId, "test"), id)),
    async run(context) {
      const { db, caller } = context;
      if (caller.kind === "app" && caller.environment !== "test") throw new Problem(TEST_KEY_REQUIRED);
      const store = found(await readParty(db, memberId(caller.principalId, "test")));
      if (store.app.role !== "receiver") throw new Problem(RECEIVER_APP_REQUIRED);
      const issued = await issueTestDelivery(context, store);
      if (!issued) throw new Problem(RECEIPT_SIGNING_UNAVAILABLE);
      return {
        ...issued,
        result: stateOf(context, { ...issued, push: null }),
        waitMs: 2 * SECOND_MS,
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
