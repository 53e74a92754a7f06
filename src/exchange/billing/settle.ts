import { eq } from "drizzle-orm";
import { z } from "zod";
import { label } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { APPS_PATH, appId, EXAMPLE_APP_ID, findApp } from "../apps/views.ts";
import { collection, payout } from "./movements.ts";
import { SETTLEMENT_TOO_LARGE } from "./problems.ts";
import { SETTLEMENTS_PATH, settlementSchema } from "./settlements.ts";
import { type Settlement, settlements } from "./tables.ts";

const SETTLEMENT_REFERENCE_CONFLICT = problemKind(
  "settlement_reference_conflict",
  409,
  "Settlement reference in use",
  {
    advice: "A settlement with other terms, or one that was reversed, has this reference. Use a new one.",
  },
);

export const recordSettlement = command({
  id: "recordSettlement",
  method: "POST",
  path: SETTLEMENTS_PATH,
  tag: "Exchange: operators",
  summary: "Record a collection or a payout",
  description:
    "Souk moves no money itself. A collection is at most what the store owes, and pays its oldest charges. A payout is at most the publisher's share of what has been collected, less what it has been paid.",
  access: operator("exchange:settle"),
  input: z.strictObject({
    id: appId,
    kind: settlementSchema.shape.kind,
    amount_cents: z.int().min(1),
    reference: label(128),
  }),
  example: { id: EXAMPLE_APP_ID, kind: "collection", amount_cents: 50, reference: "invoice-2027-001" },
  output: settlementSchema,
  statuses: [201, 200],
  readBack: `${APPS_PATH}/{app_id}/settlements/{id}`,
  requiresIdempotencyKey: true,
  problems: [SETTLEMENT_REFERENCE_CONFLICT, SETTLEMENT_TOO_LARGE],
  destructive: true,
  async run(context, { id: app_id, ...terms }) {
    const { db, now, caller } = context;
    const id = newId("settlement");
    const settlement: Settlement = {
      ...terms,
      id,
      app_id,
      recorded_by: caller.principalId,
      created_at: now,
      reversed_at: null,
      reversal_reason: null,
    };
    const [earlier, movements] = await Promise.all([
      db.select().from(settlements).where(eq(settlements.reference, terms.reference)).get(),
      { collection, payout }[terms.kind](context, settlement, "record"),
      findApp(context, app_id),
    ]);
    if (earlier) {
      const isSame =
        earlier.app_id === app_id &&
        earlier.kind === terms.kind &&
        earlier.amount_cents === terms.amount_cents;
      if (!isSame || earlier.reversed_at)
        throw new Problem(SETTLEMENT_REFERENCE_CONFLICT, { settlement_id: earlier.id });
      return { status: 200, result: earlier, resource: earlier.id, writes: [] };
    }
    if (movements instanceof Problem) throw movements;
    return {
      result: settlement,
      resource: id,
      writes: [db.insert(settlements).values(settlement), ...movements],
    };
  },
});
