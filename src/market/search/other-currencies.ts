import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { BY_TIME, matching } from "./indexes.ts";
import { searchUrl } from "./links.ts";
import type { SearchPlan } from "./plan.ts";
import { type Criteria, MAX_FILTER_VALUES, type Notice } from "./schemas.ts";
import { offerCounts } from "./tables.ts";
import { tag } from "./tags.ts";

/** Points to the matches that comparing prices left out. Each currency in use costs one probe of the index. */
export async function noticeOtherCurrencies(
  { db, now, config }: QueryContext<unknown>,
  search: Criteria,
  { comparison }: SearchPlan,
): Promise<Notice[]> {
  if (!comparison) return [];
  const inThatCurrency = sql`(${comparison.atAnyPrice} || ${` AND ${tag("currency", "")}`} || used.key)`;
  const rows = await db.all<{ label: string }>(sql`
    select label from (
      select distinct key, label from ${offerCounts} where facet = 'currency' and label <> ${comparison.currency}
    ) as used where exists (select 1 ${matching(BY_TIME, inThatCurrency, now)})
    order by label limit ${MAX_FILTER_VALUES}`);
  if (rows.length === 0) return [];
  const currency = rows.map(({ label }) => label);
  const anyPrice = { currency, price_min: undefined, price_max: undefined, sort: undefined };
  const message = `Offers priced in ${currency.join(", ")} were left out, since prices in different currencies are never compared.`;
  return [{ code: "other_currencies", message, url: searchUrl(config.origin, search, anyPrice) }];
}
