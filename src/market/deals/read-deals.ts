import type { SQL } from "drizzle-orm";
import { and, eq, gte, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { instantInput } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import type { Money } from "../../core/money.ts";
import { amountView, price } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { query } from "../../core/operation.ts";
import type { Page, PageRequest } from "../../core/paging.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { isPartyTo } from "../sides.ts";
import type { Deal } from "./tables.ts";
import { DEAL_STATUSES, deals, hasLapsed } from "./tables.ts";
import { DEALS_PATH, dealId, dealSchema, dealView } from "./views.ts";

const reading = { method: "GET", tag: "Deals", access: orOwner(participant("conversations:read")) } as const;

export const oneDeal = {
  input: z.strictObject({ id: dealId }),
  example: { id: exampleId("deal") },
  output: dealSchema,
};

export async function findDeal({ db, caller }: QueryContext, id: string): Promise<Deal> {
  return found(
    await db
      .select()
      .from(deals)
      .where(and(eq(deals.id, id), isPartyTo(deals, caller)))
      .get(),
  );
}

async function readDeals(
  { db, now, caller }: QueryContext,
  which: SQL | undefined,
  request: PageRequest,
): Promise<Page<z.infer<typeof dealSchema>>> {
  const page = await readPage(
    { select: db.select().from(deals), seq: deals.seq, where: and(isPartyTo(deals, caller), which) },
    request,
  );
  return mapPage(page, (row) => dealView(row, now));
}

export const listDeals = query({
  ...reading,
  id: "listDeals",
  path: DEALS_PATH,
  summary: "List my deals",
  description: "Newest first.",
  input: z.strictObject({ status: z.enum(DEAL_STATUSES).optional(), ...pageFields }),
  example: {},
  output: pageOf(dealSchema),
  run(context, input) {
    const status = sql`iif(${hasLapsed(context.now)}, 'lapsed', ${deals.status})`;
    return readDeals(context, input.status && eq(status, input.status), input);
  },
});

export const getDeal = query({
  ...reading,
  ...oneDeal,
  id: "getDeal",
  path: `${DEALS_PATH}/{id}`,
  summary: "Read a deal",
  description: "With the offer as it was when the price was proposed.",
  run: async (context, { id }) => dealView(await findDeal(context, id), context.now),
});

export const listMySales = query({
  ...reading,
  id: "listMySales",
  path: "/api/v1/my/sales",
  summary: "List my sales, with their sum",
  description: "The deals that I completed in a period, at their agreed prices.",
  input: z.strictObject({
    since: instantInput.optional().meta({ description: "Completed at or after this time" }),
    until: instantInput.optional().meta({ description: "Completed before this time" }),
    ...pageFields,
  }),
  example: {},
  output: pageOf(dealSchema).extend({
    totals: z
      .array(z.object({ ...price.shape, count: z.int() }))
      .meta({ description: "Of the whole period, one for each currency" }),
  }),
  async run(context, { since, until, ...request }) {
    const sold = and(
      eq(deals.seller_id, context.caller.principalId),
      sql`${deals.status} = 'completed'`,
      since ? gte(deals.ended_at, since) : undefined,
      until ? lt(deals.ended_at, until) : undefined,
    );
    const [page, sums] = await Promise.all([
      readDeals(context, sold, request),
      context.db.all<Money & { count: number }>(sql`
        select ${deals.price} ->> 'currency' as currency, sum(${deals.price} ->> 'minor') as minor, count(*) as count from ${deals} where ${sold} group by 1`),
    ]);
    return { ...page, totals: sums.map((sum) => ({ ...amountView(sum), count: sum.count })) };
  },
});
