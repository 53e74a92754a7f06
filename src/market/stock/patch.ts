import type { Instant } from "../../core/clock.ts";
import { invalid } from "../../core/problems/problem.ts";
import { type Attributes, fitAttributes } from "../categories/attributes.ts";
import type { OfferPatch } from "../offers/fields.ts";
import { asOf, NO_SALE, type Rules, refuseIn } from "../offers/lifecycle.ts";
import type { Offer } from "../offers/tables.ts";
import { keyOf } from "../text/fold.ts";

const NO_LOCATION = { country: null, region: null, locality: null };

function mergeAttributes(current: Attributes, patch: OfferPatch["attributes"]): Attributes {
  const merged = patch === null ? [] : Object.entries({ ...current, ...patch });
  return Object.fromEntries(merged.filter(([, value]) => value !== null)) as Attributes;
}

/** Restating the offer's own expiry, as a re-sent file does, changes nothing even once it has passed. */
function chooseExpiry(offer: Offer, asked: OfferPatch["expires_at"], now: Instant): Instant | null {
  if (asked === undefined || asked === offer.expires_at) return offer.chosen_expiry;
  if (asked !== null && asked <= now) throw invalid({ path: "expires_at", message: "Must be in the future" });
  return asked;
}

/** Restating the sale price, as a client that sends back what it read does, must not make it last for good. */
function chooseSale(before: Offer, after: Offer, sale: OfferPatch["sale"]): Partial<Offer> {
  const isSamePrice = before.price_minor === after.price_minor && before.currency === after.currency;
  if (sale === undefined && isSamePrice) return {};
  if (!sale) return NO_SALE;
  if (sale.regular_price.currency !== after.currency)
    throw invalid({ path: "sale.regular_price", message: "Needs a `price` in the same currency" });
  // The search index tells time in whole seconds.
  return {
    regular_price_minor: sale.regular_price.minor,
    sale_ends_at: sale.ends_at.replace(/\.\d+Z$/, ".000Z"),
  };
}

export function patched(offer: Offer, patch: OfferPatch, { now, categories }: Rules): Offer {
  refuseIn(offer, ["withdrawn"], "changed");
  const { price, sale, location, attributes, images, expires_at, quantity, ...plain } = patch;
  const merged: Offer = {
    ...offer,
    ...plain,
    ...(location === null ? NO_LOCATION : location),
    ...(price !== undefined && { price_minor: price?.minor ?? null, currency: price?.currency ?? null }),
    ...(images !== undefined && { images: images ?? [] }),
    ...(quantity !== undefined && {
      quantity: quantity ?? 1,
      stated_quantity: offer.stated_quantity ?? quantity,
    }),
    chosen_expiry: chooseExpiry(offer, expires_at, now),
  };
  const category = categories.named(merged.category);
  const isAlias = category && patch.category && keyOf(patch.category) !== category.key;
  const stored = category === categories.named(offer.category) ? offer.attributes : {};
  const typed = fitAttributes(category, mergeAttributes(offer.attributes, attributes), stored);
  // Stored under its slug, an offer cannot be found in one category and charged for as another.
  return asOf(
    {
      ...merged,
      ...chooseSale(offer, merged, sale),
      category: isAlias ? category.slug : merged.category,
      attributes: typed,
    },
    now,
  );
}
