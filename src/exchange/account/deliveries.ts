import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { SECOND_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command, type QueryContext, query } from "../../core/operation.ts";
import { pageOf } from "../../core/paging.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { enqueue } from "../../outbox/enqueue.ts";
import { NOT_RETRYABLE } from "../../outbox/problems.ts";
import { outbox } from "../../outbox/tables.ts";
import { consoleKey, memberId } from "../access.ts";
import { members } from "../apps/tables.ts";
import { ACCOUNT_PATH, environment } from "../apps/views.ts";
import { type Pushed, readDelivery, receiptOf } from "../deliveries/find.ts";
import { deliveryRecord, readRecords, recordFilters, recordOf } from "../deliveries/records.ts";
import { receiptId } from "../deliveries/schemas.ts";
import { deliveries } from "../deliveries/tables.ts";
import { WEBHOOK } from "../deliveries/webhook.ts";

const shared = { tag: "Exchange: account", access: consoleKey };
const ONE_PATH = `${ACCOUNT_PATH}/deliveries/{receipt_id}`;
const one = {
  ...shared,
  input: z.strictObject({ receipt_id: receiptId }),
  example: { receipt_id: exampleId("aindeliv") },
  output: deliveryRecord,
};

async function findMyDelivery({ db, caller }: QueryContext, receiptId: string): Promise<Pushed> {
  const inEither = await Promise.all(
    ENVIRONMENTS.map((each) => readDelivery(db, memberId(caller.principalId, each), receiptId)),
  );
  return found(inEither.find((pushed) => pushed !== undefined));
}

export const listAccountDeliveries = query({
  ...shared,
  id: "listAccountDeliveries",
  method: "GET",
  path: `${ACCOUNT_PATH}/deliveries`,
  summary: "List my store's deliveries",
  description: "Newest first, with their pushes and outcomes, and nothing of the shopper.",
  input: z.strictObject({ environment: environment.default("live"), ...recordFilters }),
  example: { environment: "test" },
  output: pageOf(deliveryRecord),
  run: (context, input) =>
    readRecords(context, memberId(context.caller.principalId, input.environment), input),
});

export const getAccountDelivery = query({
  ...one,
  id: "getAccountDelivery",
  method: "GET",
  path: ONE_PATH,
  summary: "Read one of my store's deliveries",
  description: "Its status, with nothing of the shopper.",
  run: async (context, { receipt_id }) => recordOf(await findMyDelivery(context, receipt_id), context.now),
});

export const retryDelivery = command({
  ...one,
  id: "retryDelivery",
  openWorld: true,
  method: "POST",
  path: `${ONE_PATH}/retry`,
  summary: "Push a delivery again",
  description:
    "Starts its tries afresh, now, with the same receipt and no new charge. The answer waits up to two seconds for the first.",
  readBack: ONE_PATH,
  problems: [NOT_RETRYABLE],
  perMinute: 60,
  reread: async (context, _input, id) => recordOf(await findMyDelivery(context, id), context.now),
  async run(context, { receipt_id }) {
    const { db, now, caller } = context;
    const [{ delivery }, both] = await Promise.all([
      findMyDelivery(context, receipt_id),
      db.select().from(members).where(eq(members.app_id, caller.principalId)),
    ]);
    const refuse = (detail: string): Problem => new Problem(NOT_RETRYABLE, { detail });
    if (delivery.verified_at) throw refuse("The delivery is already acknowledged.");
    if (!receiptOf(delivery, now)) throw refuse("The receipt has expired or been deleted.");
    if (!both.some(({ id, webhook_url }) => id === delivery.member_id && webhook_url))
      throw refuse("Set a webhook first.");

    const push = enqueue(db, now, {
      kind: WEBHOOK,
      subject_id: receipt_id,
      partition_key: delivery.member_id,
    });
    const isThis = eq(deliveries.receipt_id, receipt_id);
    return {
      result: recordOf({ delivery, push: null }, now),
      resource: receipt_id,
      dispatch: [push.id],
      waitMs: 2 * SECOND_MS,
      writes: [
        guard(
          sql`(select ${deliveries.outbox_id} from ${deliveries} where ${isThis}) is ${delivery.outbox_id}`,
        ),
        db
          .update(outbox)
          .set({ status: "cancelled" })
          .where(eq(outbox.id, delivery.outbox_id ?? "")),
        push.write,
        db.update(deliveries).set({ outbox_id: push.id }).where(isThis),
      ],
    };
  },
});
