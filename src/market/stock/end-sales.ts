import type { Job } from "../../core/operation.ts";
import { readCategories } from "../categories/registry.ts";
import { repriced } from "../offers/lifecycle.ts";
import { hasSaleEnded } from "../offers/sale.ts";
import { offers } from "../offers/tables.ts";
import { offerColumns } from "../offers/views.ts";
import { revise, saveOffers } from "./save.ts";

const OFFERS_PER_PASS = 500;

/** Reads already give the regular price once a sale has ended. This stores and indexes it, so that they need not. */
export const endSales: Job = {
  name: "endSales",
  async plan({ db, now }) {
    const due = await db.select(offerColumns).from(offers).where(hasSaleEnded(now)).limit(OFFERS_PER_PASS);
    if (due.length === 0) return [];
    const revisions = due.map((offer) => revise(offer, repriced(offer, now), now));
    return saveOffers(revisions, { now, categories: await readCategories(db) });
  },
};
