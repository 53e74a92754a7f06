import { and, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import type { Job } from "../../core/job.ts";
import { reindexing } from "../search/reindex.ts";
import { offers } from "./tables.ts";
import { isOverdue } from "./visibility.ts";

const OFFERS_PER_PASS = 1000;

/** Reads already treat an overdue offer as expired. This takes it out of the index, so that they need not. */
export const expireOffers: Job = {
  name: "expireOffers",
  async plan({ db, now }) {
    const overdue = await db
      .select({ seq: offers.seq })
      .from(offers)
      .where(isOverdue(now))
      .limit(OFFERS_PER_PASS);
    if (overdue.length === 0) return [];
    const which = among(
      offers.seq,
      overdue.map(({ seq }) => seq),
    );
    const expire = db
      .update(offers)
      .set({ status: "expired", version: sql`${offers.version} + 1` })
      .where(and(which, isOverdue(now)));
    return reindexing(which, [expire]);
  },
};
