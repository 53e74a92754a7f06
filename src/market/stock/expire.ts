import { type SQL, sql } from "drizzle-orm";
import { after, DAY_MS, type Instant } from "../../core/clock.ts";
import { sweep } from "../../core/sweep.ts";
import { emit } from "../../events/emit.ts";
import { reindexing } from "../indexing/listing.ts";
import { offers } from "../offers/tables.ts";
import { isOverdue } from "../offers/visibility.ts";

const WARNING_MS = 7 * DAY_MS;

export function tellSellers(type: "offer.expired" | "offer.expiring", which: SQL, now: Instant): SQL {
  const { seller_id, public_id, sku, expires_at } = offers;
  return emit(now, {
    type,
    to: seller_id,
    data: { public_id, sku, expires_at },
    each: sql`from ${offers} where ${which}`,
  });
}

/** Reads already treat an overdue offer as expired. This takes it out of the index, so that they need not. */
export const expireOffers = sweep("expireOffers", offers, isOverdue, ({ db, now }, which) => [
  tellSellers("offer.expired", which, now),
  ...reindexing(which, [
    db
      .update(offers)
      .set({ status: "expired", version: sql`${offers.version} + 1` })
      .where(which),
  ]),
]);

/** Once for each expiry date, so that an offer that is renewed is warned about again. */
export const warnOfExpiringOffers = sweep(
  "warnOfExpiringOffers",
  offers,
  (now) =>
    sql`${isOverdue(after(now, WARNING_MS))} and ${offers.warned_of_expiry} is not ${offers.expires_at}`,
  ({ db, now }, which) => [
    tellSellers("offer.expiring", which, now),
    db.update(offers).set({ warned_of_expiry: offers.expires_at }).where(which),
  ],
);
