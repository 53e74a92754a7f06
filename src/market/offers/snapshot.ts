import type { z } from "zod";
import type { Offer } from "./tables.ts";
import { nested, offerSummary } from "./views.ts";

export const offerSnapshot = offerSummary
  .pick({
    public_id: true,
    category: true,
    title: true,
    brand: true,
    model: true,
    reference: true,
    condition: true,
    price: true,
  })
  .meta({ id: "OfferSnapshot", description: "The offer as it stood at the time" });

export type OfferSnapshot = z.infer<typeof offerSnapshot>;

export function snapshotOf(offer: Offer): OfferSnapshot {
  return offerSnapshot.parse(nested(offer));
}
