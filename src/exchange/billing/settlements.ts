import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Reader } from "../../core/database/reader.ts";
import { id, instant } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { APPS_PATH, appId, EXAMPLE_APP_ID, findApp } from "../apps/views.ts";
import { type Settlement, settlements } from "./tables.ts";

export const SETTLEMENTS_PATH = `${APPS_PATH}/{id}/settlements`;

export const settlementId = id("settlement", "The settlement's id");

export const settlementSchema = z
  .object({
    id: settlementId,
    app_id: appId,
    kind: z.enum(["collection", "payout"]).meta({ description: "From a store, or to a publisher" }),
    amount_cents: z.int(),
    reference: z.string(),
    recorded_by: z.string(),
    created_at: instant,
    reversed_at: instant.nullable(),
    reversal_reason: z.string().nullable(),
  })
  .meta({ id: "Settlement", description: "Money that moved outside Souk" });

export async function findSettlement(db: Reader, appId: string, settlementId: string): Promise<Settlement> {
  return found(
    await db
      .select()
      .from(settlements)
      .where(and(eq(settlements.id, settlementId), eq(settlements.app_id, appId)))
      .get(),
  );
}

export const listSettlements = query({
  id: "listSettlements",
  method: "GET",
  path: SETTLEMENTS_PATH,
  tag: "Exchange: operators",
  summary: "List an app's settlements",
  description: "Newest first, reversed ones included.",
  access: operator("exchange:read"),
  input: z.strictObject({ id: appId, ...pageFields }),
  example: { id: EXAMPLE_APP_ID },
  output: pageOf(settlementSchema),
  async run(context, input) {
    const listing = {
      select: context.db.select().from(settlements),
      seq: settlements.seq,
      where: eq(settlements.app_id, input.id),
    };
    const [page] = await Promise.all([readPage(listing, input), findApp(context, input.id)]);
    return page;
  },
});

export const getSettlement = query({
  id: "getSettlement",
  method: "GET",
  path: `${SETTLEMENTS_PATH}/{settlement_id}`,
  tag: "Exchange: operators",
  summary: "Read a settlement",
  description: "With its reversal, if it has one.",
  access: operator("exchange:read"),
  input: z.strictObject({ id: appId, settlement_id: settlementId }),
  example: { id: EXAMPLE_APP_ID, settlement_id: exampleId("settlement") },
  output: settlementSchema,
  run: ({ db }, input) => findSettlement(db, input.id, input.settlement_id),
});
