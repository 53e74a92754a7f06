import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { APPS_PATH, appId, EXAMPLE_APP_ID } from "../apps/views.ts";
import { collection, payout } from "./movements.ts";
import { ALREADY_PAID_OUT } from "./problems.ts";
import { findSettlement, SETTLEMENTS_PATH, settlementId, settlementSchema } from "./settlements.ts";
import { settlements } from "./tables.ts";

export const reverseSettlement = command({
  id: "reverseSettlement",
  method: "POST",
  path: `${SETTLEMENTS_PATH}/{settlement_id}/reverse`,
  tag: "Exchange: operators",
  summary: "Reverse a mistaken settlement",
  description: "Undoes all of it, once, with new transfers. Its reference stays taken.",
  access: operator("exchange:settle"),
  input: z.strictObject({ id: appId, settlement_id: settlementId, reason: prose(1000) }),
  example: { id: EXAMPLE_APP_ID, settlement_id: exampleId("settlement"), reason: "The transfer bounced." },
  output: settlementSchema,
  readBack: `${APPS_PATH}/{app_id}/settlements/{id}`,
  requiresIdempotencyKey: true,
  problems: [ALREADY_PAID_OUT],
  destructive: true,
  async run(context, { id, settlement_id, reason }) {
    const { db, now } = context;
    const settlement = await findSettlement(db, id, settlement_id);
    if (settlement.reversed_at) return { result: settlement, resource: settlement_id, writes: [] };
    const movements = await { collection, payout }[settlement.kind](context, settlement, "reverse");
    if (movements instanceof Problem) throw movements;
    const reversal = { reversed_at: now, reversal_reason: reason };
    const standing = and(eq(settlements.id, settlement_id), isNull(settlements.reversed_at));
    return {
      result: { ...settlement, ...reversal },
      resource: settlement_id,
      reason,
      writes: [db.update(settlements).set(reversal).where(standing), guardOneChanged(), ...movements],
    };
  },
});
