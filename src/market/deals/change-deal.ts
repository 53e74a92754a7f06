import { and, eq, isNull } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { invalidateCache } from "../../core/pipeline/edge-cache.ts";
import { Problem } from "../../core/problems/problem.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { sideOf } from "../sides.ts";
import { endHolds, tellOfDeals } from "./ending.ts";
import { DEAL_NOT_HELD, WRONG_SIDE } from "./problems.ts";
import { findDeal, oneDeal } from "./read-deals.ts";
import type { Deal } from "./tables.ts";
import { deals } from "./tables.ts";
import { DEALS_PATH, dealView } from "./views.ts";

export const changingDeal = {
  ...oneDeal,
  method: "POST",
  tag: "Deals",
  access: orOwner(participant("deals:write")),
  readBack: `${DEALS_PATH}/{id}`,
  problems: [DEAL_NOT_HELD, WRONG_SIDE],
  openWorld: true,
} as const;

export function checkStatus(deal: Deal, now: Instant, ...allowed: Deal["status"][]): void {
  const deal_status = dealView(deal, now).status;
  if (!allowed.includes(deal_status)) throw new Problem(DEAL_NOT_HELD, { deal_status });
}

export const confirmDeal = command({
  ...changingDeal,
  id: "confirmDeal",
  path: `${DEALS_PATH}/{id}/confirm`,
  summary: "Confirm a deal, as its buyer",
  description:
    "Voluntary, for when the item has changed hands. A deal that the seller completed and the buyer confirmed counts in both their records.",
  async run(context, { id }) {
    const { db, now, caller } = context;
    const deal = await findDeal(context, id);
    if (sideOf(caller) !== "buyer") throw new Problem(WRONG_SIDE);
    checkStatus(deal, now, "held", "completed");
    if (deal.confirmed_at) return { result: dealView(deal, now), resource: id, writes: [] };
    const isThis = eq(deals.id, id);
    return {
      result: dealView({ ...deal, confirmed_at: now }, now),
      resource: id,
      writes: [
        db
          .update(deals)
          .set({ confirmed_at: now })
          .where(and(isThis, eq(deals.status, deal.status), isNull(deals.confirmed_at))),
        guardOneChanged(),
        ...tellOfDeals(now, isThis, "confirmed", "buyer"),
      ],
    };
  },
});

export const cancelDeal = command({
  ...changingDeal,
  id: "cancelDeal",
  path: `${DEALS_PATH}/{id}/cancel`,
  summary: "Cancel a deal",
  description: "Either side may, while it is held. The item is on offer again.",
  async run(context, { id }) {
    const { now, caller } = context;
    const deal = await findDeal(context, id);
    checkStatus(deal, now, "held");
    return {
      result: dealView({ ...deal, status: "cancelled", ended_at: now }, now),
      resource: id,
      writes: [
        ...endHolds(now, eq(deals.id, id), "cancelled", sideOf(caller)),
        guardOneChanged(),
        invalidateCache,
      ],
    };
  },
});
