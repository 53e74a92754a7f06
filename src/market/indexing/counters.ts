import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { among } from "../../core/database/sql.ts";
import { offers } from "../offers/tables.ts";
import { hasHoldLapsed, isListed, isOnOffer, isOverdue, leavingSellers } from "../offers/visibility.ts";
import { offerCounts } from "./tables.ts";

export interface FacetCount {
  readonly key: string;
  readonly label: string;
  readonly count: number;
}

/** A SELECT of exact `FacetCount` rows. Offers that cron has yet to expire or unlist are still counted, and so subtracted. Those whose hold has just lapsed are added. */
export function countersOf(facet: string, categoryKeys: readonly string[] | undefined, now: Instant): SQL {
  const inCategory = (category: SQL): SQL | undefined =>
    categoryKeys && sql`and ${among(category, categoryKeys)}`;
  const value = sql`${offers.facets} -> ${facet}`;
  const counted = (
    change: string,
    from: SQL,
    which: SQL,
  ): SQL => sql`select ${value} ->> 0, ${value} ->> 1, ${sql.raw(change)} from ${from}
    where ${which} and ${isListed} ${inCategory(sql`${offers.facets} ->> '$.category[0]'`)}`;
  const lessCounted = (from: SQL, which: SQL): SQL =>
    counted("-1", from, sql`${which} and ${offers.held_until} is null`);
  const ofLeavingSellers = sql`(${leavingSellers}) as leaving cross join ${offers} on ${offers.seller_id} = leaving.seller_id`;
  // Beside a lone max(), SQLite takes a bare column from that row, so the label is the commonest spelling.
  return sql`
    select key, label, sum(spelled) as count, max(spelled) as commonest from (
      select key, label, sum(count) as spelled from (
        select key, label, count from ${offerCounts} where facet = ${facet} ${inCategory(sql`category`)}
        union all ${lessCounted(sql`${offers}`, isOverdue(now))}
        union all ${lessCounted(ofLeavingSellers, sql`${offers.expires_at} > ${now}`)}
      union all ${counted("1", sql`${offers} indexed by offers_held`, sql`${hasHoldLapsed(now)} and ${isOnOffer(now)}`)}
      ) group by key, label having spelled > 0
    ) group by key`;
}
