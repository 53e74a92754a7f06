import { after, DAY_MS, type Instant } from "../../core/clock.ts";
import { newId } from "../../core/ids.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { Categories } from "../categories/registry.ts";
import { INVALID_OFFER_STATE, OFFER_NOT_READY, OFFER_TAKEN_DOWN } from "./problems.ts";
import type { Offer } from "./tables.ts";

// The rules of an offer's state. Each takes an offer and gives the next one, or refuses.

const LISTING_LIFETIME_MS = 90 * DAY_MS;

export const NO_SALE = { sale_ends_at: null, regular_price_minor: null };

/** What the rules depend on. */
export interface Rules {
  readonly now: Instant;
  readonly categories: Categories;
}

export function newDraft(sellerId: string, now: Instant): Offer {
  return {
    public_id: newId("offer"),
    seller_id: sellerId,
    sku: null,
    feed_id: null,
    quantity: 1,
    stated_quantity: null,
    held_until: null,
    former_prices: null,
    status: "draft",
    paused_by: null,
    takedown_reason: null,
    taken_down_at: null,
    version: 1,
    created_at: now,
    updated_at: now,
    published_at: null,
    expires_at: null,
    chosen_expiry: null,
    category: null,
    title: null,
    brand: null,
    model: null,
    reference: null,
    condition: null,
    price_minor: null,
    currency: null,
    ...NO_SALE,
    country: null,
    region: null,
    locality: null,
    attributes: {},
    inferred_attributes: {},
    images: [],
    description: null,
  };
}

export function repriced(offer: Offer, now: Instant): Offer {
  const hasEnded = offer.sale_ends_at !== null && offer.sale_ends_at <= now;
  return hasEnded ? { ...offer, ...NO_SALE, price_minor: offer.regular_price_minor } : offer;
}

/** Works out the expiry and the end of a sale, so that each holds from its moment whether or not cron has run. */
export function asOf(offer: Offer, now: Instant): Offer {
  const expires_at =
    offer.chosen_expiry ?? (offer.published_at && after(offer.published_at, LISTING_LIFETIME_MS));
  const hasExpired = offer.status === "active" && expires_at !== null && expires_at <= now;
  return { ...repriced(offer, now), expires_at, status: hasExpired ? "expired" : offer.status };
}

export function refuseIn(offer: Offer, statuses: readonly Offer["status"][], action: string): void {
  if (!statuses.includes(offer.status)) return;
  const detail = `The offer's status is ${offer.status}, so it cannot be ${action}.`;
  throw new Problem(INVALID_OFFER_STATE, { detail, offer_status: offer.status });
}

function missingFields(offer: Offer, { categories }: Rules): string[] {
  const needed = [
    "title",
    "category",
    "country",
    ...(categories.named(offer.category)?.requires ?? []),
  ] as const;
  return needed.filter((field) => offer[field] === null);
}

/** An active offer must stay fit to publish, whatever changes. */
export function checkReady(offer: Offer, rules: Rules): Offer {
  if (offer.status !== "active") return offer;
  const missing = missingFields(offer, rules);
  if (missing.length === 0) return offer;
  throw new Problem(OFFER_NOT_READY, {
    detail: `A published offer needs: ${missing.join(", ")}.`,
    missing,
  });
}

export function published(offer: Offer, rules: Rules): Offer {
  const { now } = rules;
  refuseIn(offer, ["withdrawn"], "published");
  if (offer.takedown_reason !== null) throw new Problem(OFFER_TAKEN_DOWN, { reason: offer.takedown_reason });
  const chosen_expiry =
    offer.chosen_expiry !== null && offer.chosen_expiry > now ? offer.chosen_expiry : null;
  return checkReady(
    asOf(
      {
        ...offer,
        status: "active",
        paused_by: null,
        published_at: now,
        chosen_expiry,
        quantity: Math.max(offer.quantity, 1),
      },
      now,
    ),
    rules,
  );
}

export function paused(offer: Offer, by: NonNullable<Offer["paused_by"]>): Offer {
  refuseIn(offer, ["draft", "sold", "withdrawn"], "paused");
  return { ...offer, status: "paused", paused_by: by };
}

export function sold(offer: Offer): Offer {
  refuseIn(offer, ["draft", "withdrawn"], "marked sold");
  return { ...offer, status: "sold", paused_by: null };
}

export function withdrawn(offer: Offer): Offer {
  return { ...offer, status: "withdrawn", paused_by: null };
}

export function takenDown(offer: Offer, reason: string, now: Instant): Offer {
  const needsPause = offer.status === "active" || offer.status === "expired";
  return {
    ...(needsPause ? paused(offer, "takedown") : offer),
    takedown_reason: reason,
    taken_down_at: offer.taken_down_at ?? now,
  };
}

/** Undoes the takedown and nothing else: what the seller has paused, sold or left unfit to publish stays hidden. */
export function restored(offer: Offer, rules: Rules): Offer {
  if (offer.takedown_reason === null)
    throw new Problem(INVALID_OFFER_STATE, {
      detail: "The offer is not taken down.",
      offer_status: offer.status,
    });
  const cleared = { ...offer, takedown_reason: null, taken_down_at: null };
  if (offer.paused_by !== "takedown") return cleared;
  if (missingFields(offer, rules).length > 0) return paused(cleared, "hand");
  return asOf({ ...cleared, status: "active", paused_by: null }, rules.now);
}
