import { z } from "zod";
import { after, DAY_MS, type Instant } from "../../core/clock.ts";
import { offerFields, sku } from "../offers/fields.ts";
import { asOf, checkReady, paused, published, type Rules } from "../offers/lifecycle.ts";
import type { Offer } from "../offers/tables.ts";
import { patched } from "./patch.ts";

const RENEWAL_WINDOW_MS = 30 * DAY_MS;

export const batchRow = z.strictObject({
  ...offerFields,
  sku,
  available: z
    .boolean()
    .optional()
    .meta({ description: "False pauses the offer, until a later batch says otherwise" }),
});

export type BatchRow = z.output<typeof batchRow>;

function isDueForPublishing(offer: Offer, row: BatchRow, now: Instant): boolean {
  if (offer.takedown_reason !== null) return false;
  // A row that still names the date on which its offer ended means that it should stay ended.
  if (offer.chosen_expiry !== null && offer.chosen_expiry <= now && row.expires_at) return false;
  if (offer.status === "draft" || offer.status === "expired") return true;
  const expiresSoon =
    offer.chosen_expiry === null && String(offer.expires_at) <= after(now, RENEWAL_WINDOW_MS);
  return offer.status === "active" && expiresSoon;
}

/** What a row makes of its offer. It never undoes what was done by hand: a pause, a sale or a takedown. */
export function applyRow(current: Offer, row: BatchRow, publish: boolean, rules: Rules): Offer {
  const { now } = rules;
  const { available, quantity, ...patch } = row;
  const isRepeated = quantity === current.stated_quantity;
  // After a row that had none left, the earlier count is news again.
  const unstated = available === false ? null : current.stated_quantity;
  const offer = {
    ...patched(current, isRepeated ? patch : { ...patch, quantity }, rules),
    stated_quantity: quantity === undefined ? unstated : quantity,
  };
  const isOffered = offer.status === "active" || offer.paused_by === "takedown";
  if (available === false) return isOffered ? paused(offer, "batch") : offer;
  const resumes = offer.paused_by === "batch" && offer.takedown_reason === null && (available || publish);
  const resumed = resumes ? asOf({ ...offer, status: "active", paused_by: null }, now) : offer;
  return publish && isDueForPublishing(resumed, row, now)
    ? published(resumed, rules)
    : checkReady(resumed, rules);
}
