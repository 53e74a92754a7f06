import type { OfferSummary } from "../../../market/offers/views.ts";
import { SHORT_NAMES } from "../../../market/search/fields.ts";
import { humanize } from "../kit/format.ts";

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

/** Fields whose values are slugs. Any other is shown as it was written. */
const SLUG_FIELDS = ["category", "condition", ...Object.keys(SHORT_NAMES)];

export function describeValue(name: string, value: string | number | boolean): string {
  const text = String(value);
  if (name === "country" && /^[a-z]{2}$/i.test(text)) return COUNTRIES.of(text.toUpperCase()) ?? text;
  if (typeof value !== "boolean" && !SLUG_FIELDS.includes(name)) return text;
  if (text === "true" || text === "false") return text === "true" ? "Yes" : "No";
  return humanize(text);
}

/** Shows every decimal place that the amount has, since those of `Intl` differ from ISO's for some currencies. */
export function describePrice(price: OfferSummary["price"]): string {
  if (!price) return "Price on request";
  const [, fraction = ""] = price.amount.split(".");
  const places = Number(fraction) === 0 ? 0 : fraction.length;
  return Number(price.amount).toLocaleString("en-US", {
    style: "currency",
    currency: price.currency,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
}

export function describePlace({ locality, region, country }: OfferSummary["location"]): string {
  return [locality, region, country && describeValue("country", country)].filter(Boolean).join(", ");
}
