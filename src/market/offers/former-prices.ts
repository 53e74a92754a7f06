import { and, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import type { Money } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { hasSku } from "./find.ts";
import { type Offer, offers } from "./tables.ts";

// A seller's limit is a discount off what was asked. So that its agent cannot simply ask less, an offer remembers its highest prices.

type Priced = Pick<Offer, "price_minor" | "currency" | "former_prices">;

/** The highest in each currency. Empty for an offer that has only been priced on request. */
export function pricesAsked({ price_minor, currency, former_prices }: Priced): Money[] {
  const present = price_minor === null || currency === null ? [] : [{ minor: price_minor, currency }];
  const ranked = [...present, ...(former_prices ?? [])].sort((one, other) => other.minor - one.minor);
  return ranked.filter((price) => ranked.find((each) => each.currency === price.currency) === price);
}

export function formerPrices(current: Offer, next: Offer): Offer["former_prices"] {
  const isRepriced = current.price_minor !== next.price_minor || current.currency !== next.currency;
  if (!isRepriced || !current.published_at) return next.former_prices;
  return pricesAsked(current);
}

/** What a new offer takes over from the last that was withdrawn under its SKU. */
export async function readInheritedPrices(
  { db, caller }: QueryContext,
  sku: string | null | undefined,
): Promise<Offer["former_prices"]> {
  if (!sku) return null;
  const [last] = await db
    .select({
      price_minor: offers.price_minor,
      currency: offers.currency,
      former_prices: offers.former_prices,
    })
    .from(offers)
    .where(and(hasSku(caller.principalId, [sku], "withdrawn"), isNotNull(offers.published_at)))
    .orderBy(desc(offers.seq))
    .limit(1);
  return last ? pricesAsked(last) : null;
}

/** The version moves, so that a change under way cannot write the old prices back. */
export function forgetPrices(sellerId: string, when: SQL): Write {
  return sql`update ${offers} set former_prices = null, version = ${offers.version} + 1
    where ${when} and ${eq(offers.seller_id, sellerId)} and ${isNotNull(offers.former_prices)}`;
}
