import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { offers } from "./tables.ts";

/** Its sale is over, though cron has not yet stored the regular price. */
export function hasSaleEnded(now: Instant): SQL {
  return sql`${offers.sale_ends_at} <= ${now}`;
}

export function currentPrice(now: Instant): SQL {
  return sql`iif(${hasSaleEnded(now)}, ${offers.regular_price_minor}, ${offers.price_minor})`;
}
