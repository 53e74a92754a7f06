import { and, eq, inArray } from "drizzle-orm";
import { guardOneChanged } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { changingDeal, checkStatus } from "../deals/change-deal.ts";
import { tellOfDeals } from "../deals/ending.ts";
import { WRONG_SIDE } from "../deals/problems.ts";
import { findDeal } from "../deals/read-deals.ts";
import { deals, isHolding } from "../deals/tables.ts";
import { DEALS_PATH, dealView } from "../deals/views.ts";
import { readRules } from "../offers/find.ts";
import { asOf, sold } from "../offers/lifecycle.ts";
import { offers } from "../offers/tables.ts";
import { offerColumns } from "../offers/views.ts";
import { sideOf } from "../sides.ts";
import { declineRequests } from "./decline-requests.ts";
import { saveOffer } from "./save.ts";

export const completeDeal = command({
  ...changingDeal,
  id: "completeDeal",
  path: `${DEALS_PATH}/{id}/complete`,
  summary: "Record a deal as sold, as its seller",
  description:
    "At the agreed price, while it is held. It takes one from the offer's quantity, and the last marks the offer sold.",
  async run(context, { id }) {
    const { db, now, caller } = context;
    const isThis = eq(deals.id, id);
    const [deal, stored, rules] = await Promise.all([
      findDeal(context, id),
      db
        .select(offerColumns)
        .from(offers)
        .where(inArray(offers.public_id, db.select({ id: deals.offer_id }).from(deals).where(isThis)))
        .get(),
      readRules(context),
    ]);
    if (sideOf(caller) !== "seller") throw new Problem(WRONG_SIDE);
    checkStatus(deal, now, "held");
    const offer = asOf(found(stored), now);
    const left = { ...offer, quantity: Math.max(offer.quantity - 1, 0) };
    const isLast = left.quantity === 0 && offer.status !== "sold";
    const completed = { status: "completed", ended_at: now } as const;
    return {
      result: dealView({ ...deal, ...completed }, now),
      resource: id,
      writes: [
        db
          .update(deals)
          .set(completed)
          .where(and(isThis, isHolding(now))),
        guardOneChanged(),
        ...tellOfDeals(now, isThis, "completed", "seller"),
        ...saveOffer(offer, isLast ? sold(left) : left, rules).writes,
        ...(isLast ? declineRequests(context, offer.public_id, "sold", deal.conversation_id) : []),
      ],
    };
  },
});
