import { and, eq, sql } from "drizzle-orm";
import { guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import type { Job } from "../../core/operation.ts";
import { reindexQueue } from "../categories/tables.ts";
import { wantCandidates } from "../wants/tables.ts";
import { reindexOffers } from "./offers.ts";
import { reindexWants } from "./wants.ts";

/** Starts a category again from its first offer. Keys that an unfinished run had yet to visit are kept. */
export function queueReindexing(db: Planner, scope: string, category_keys: string[]): Write {
  const start = { after_offer: 0, after_want: 0 };
  const allKeys = sql`(select json_group_array(value) from (
    select value from json_each(${reindexQueue.category_keys}) union select value from json_each(excluded.category_keys)))`;
  return db
    .insert(reindexQueue)
    .values({ scope, category_keys, ...start })
    .onConflictDoUpdate({ target: reindexQueue.scope, set: { ...start, category_keys: allKeys } });
}

/** Each pass is one batch, so search answers throughout. Wants come last, since they are read by the words of offers. */
export const reindex: Job = {
  name: "reindex",
  maxPasses: 20,
  async plan(context) {
    const { db } = context;
    const work = await db.select().from(reindexQueue).orderBy(reindexQueue.scope).limit(1).get();
    if (!work) return [];
    const { scope, after_offer, after_want, category_keys } = work;
    const asRead = and(
      eq(reindexQueue.scope, scope),
      sql`${reindexQueue.category_keys} is ${category_keys && JSON.stringify(category_keys)}`,
      sql`${reindexQueue.after_offer} is ${after_offer}`,
      eq(reindexQueue.after_want, after_want),
    );
    if (after_offer !== null) {
      const { writes, reached } = await reindexOffers(context, after_offer, category_keys);
      return [
        db.update(reindexQueue).set({ after_offer: reached }).where(asRead),
        guardOneChanged(),
        ...writes,
      ];
    }
    // A round of wants holds copies of offers as they were indexed, which only the wants as they are can match.
    if (await db.select().from(wantCandidates).limit(1).get()) return [];
    const { writes, reached } = await reindexWants(context, after_want);
    const progress =
      reached === null ? db.delete(reindexQueue) : db.update(reindexQueue).set({ after_want: reached });
    return [progress.where(asRead), guardOneChanged(), ...writes];
  },
};
