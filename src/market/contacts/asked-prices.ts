import { and, desc, eq } from "drizzle-orm";
import { priceInput } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { highest, pricesAsked } from "../offers/former-prices.ts";
import type { AskedPrice, Offer } from "../offers/tables.ts";
import type { ContactRequest } from "./tables.ts";
import { contactRequests } from "./tables.ts";

/** What a seller's discount is measured from. A request from before there were limits has only its snapshot. */
export function askedPricesOf({ asked_prices, offer, created_at }: ContactRequest): AskedPrice[] {
  return asked_prices ?? (offer.price ? [{ ...priceInput.parse(offer.price), at: created_at }] : []);
}

/** Gives what a new request is to store. It inherits this buyer's last, so that writing again gains nothing. */
export async function readAskedPrices(
  { db, now, caller }: QueryContext,
  offerId: string,
): Promise<(offer: Offer) => AskedPrice[]> {
  const earlier = await db
    .select()
    .from(contactRequests)
    .where(and(eq(contactRequests.offer_id, offerId), eq(contactRequests.buyer_id, caller.principalId)))
    .orderBy(desc(contactRequests.seq))
    .limit(1);
  return (offer) => highest([...pricesAsked(offer, now), ...earlier.flatMap(askedPricesOf)]);
}
