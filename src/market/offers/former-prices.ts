import type { Instant } from "../../core/clock.ts";
import { before, DAY_MS } from "../../core/clock.ts";
import type { AskedPrice, Offer } from "./tables.ts";

// A seller's limit is a discount off what was asked. So that its agent cannot simply ask less, an offer remembers its price for a while.

const REMEMBERED_MS = 7 * DAY_MS;

/** The highest in each currency, and of equals the first. */
export function highest(prices: readonly AskedPrice[]): AskedPrice[] {
  const ranked = prices.toSorted((one, other) => other.minor - one.minor);
  return ranked.filter((price) => ranked.find(({ currency }) => currency === price.currency) === price);
}

/** Its price now, or a higher one that it had lately. Empty for an offer that has been priced on request. */
export function pricesAsked({ price_minor, currency, former_prices }: Offer, now: Instant): AskedPrice[] {
  const present =
    price_minor === null || currency === null ? [] : [{ minor: price_minor, currency, at: now }];
  return highest([...present, ...(former_prices ?? []).filter(({ at }) => at > before(now, REMEMBERED_MS))]);
}

export function formerPrices(current: Offer, next: Offer, now: Instant): Offer["former_prices"] {
  const isRepriced = current.price_minor !== next.price_minor || current.currency !== next.currency;
  return isRepriced && current.published_at ? pricesAsked(current, now) : next.former_prices;
}
