import { desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import type { Money } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { hasSku } from "./find.ts";
import { type Offer, offers } from "./tables.ts";

// A seller's limit is a discount off what was asked. So that its agent cannot simply ask less, an offer remembers its highest prices.

function priceIn(minor: number | null, { currency }: Offer): Money[] {
  return minor === null || currency === null ? [] : [{ minor, currency }];
}

/** One for each currency. */
function highest(prices: readonly Money[]): Money[] {
  const ranked = prices.toSorted((one, other) => other.minor - one.minor);
  return ranked.filter((price) => ranked.find(({ currency }) => currency === price.currency) === price);
}

/** Empty for an offer that has only been priced on request. */
export function pricesAsked(offer: Offer): Money[] {
  return highest([...priceIn(offer.price_minor, offer), ...(offer.former_prices ?? [])]);
}

const PRICING = ["price_minor", "currency", "regular_price_minor", "sale_ends_at"] as const;

/** A sale's regular price counts too, since changing the sale could keep it from coming back. */
export function formerPrices(current: Offer, next: Offer): Offer["former_prices"] {
  const isKept = next.status !== "withdrawn" && PRICING.every((field) => current[field] === next[field]);
  return isKept
    ? next.former_prices
    : highest([...pricesAsked(current), ...priceIn(current.regular_price_minor, current)]);
}

/** What a new offer takes over from the last that was withdrawn under its SKU. */
export async function readInheritedPrices(
  { db, caller }: QueryContext,
  sku: string | null | undefined,
): Promise<Offer["former_prices"]> {
  if (!sku) return null;
  const [last] = await db
    .select({ prices: offers.former_prices })
    .from(offers)
    .where(hasSku(caller.principalId, [sku], "withdrawn"))
    .orderBy(desc(offers.seq))
    .limit(1);
  return last?.prices ?? null;
}

/** The version moves, so that a change under way cannot write the old prices back. */
export function forgetPrices(sellerId: string, when: SQL): Write {
  return sql`update ${offers} set former_prices = null, version = ${offers.version} + 1
    where ${when} and ${eq(offers.seller_id, sellerId)} and ${isNotNull(offers.former_prices)}`;
}
