import type { AttributeDefinition } from "../../../market/categories/definition.ts";
import { attributeParameter } from "../../../market/indexing/fields.ts";
import type { OfferSummary } from "../../../market/offers/views.ts";
import { keyOf } from "../../../market/text/fold.ts";
import { formatNumber, humanize } from "../kit/format.ts";
import type { Output } from "../visit.ts";

export type Category = Output<"getCategory">;

// The first use of `Intl` loads its data, which the Worker's start-up must not wait for.
const names: Partial<Record<"region" | "currency", Intl.DisplayNames>> = {};

function nameOf(type: keyof typeof names, code: string): string | undefined {
  names[type] ??= new Intl.DisplayNames("en", { type });
  return names[type].of(code);
}

const LABELS = new Map(
  Object.entries({
    q: "Words",
    literal: "Exact words",
    exclude: "Without",
    prefer: "Preferably",
    locality: "Town",
    currency: "Priced in",
    price_min: "Price from",
    price_max: "Price up to",
    price_currency: "Show prices in",
    sort: "Order",
  }),
);

const BOUNDS = { min: "from", max: "up to" };

export function categoryNamed(categories: readonly Category[], name: string): Category | undefined {
  return categories.find(({ slug, aliases }) => [slug, ...aliases].map(keyOf).includes(keyOf(name)));
}

/** From the first of the categories that has it. */
export function definitionOf(categories: readonly Category[], name: string): AttributeDefinition | undefined {
  return categories.find(({ attributes }) => Object.hasOwn(attributes, name))?.attributes[name];
}

export function unitOf(definition: AttributeDefinition | undefined): string | undefined {
  return definition?.type === "number" ? definition.unit : undefined;
}

/** The unit goes with the value, so `diameter_mm` is "Diameter". */
export function attributeLabel(name: string, definition: AttributeDefinition | undefined): string {
  const suffix = `_${unitOf(definition)}`;
  return humanize(name.endsWith(suffix) ? name.slice(0, -suffix.length) : name);
}

/** A value that its category does not define is shown as it was written. */
export function describeAttribute(
  value: string | number | boolean,
  definition: AttributeDefinition | undefined,
): string {
  const [text, unit] = [String(value), unitOf(definition)];
  if (typeof value === "boolean" || (definition?.type === "boolean" && /^(true|false)$/i.test(text)))
    return text.toLowerCase() === "true" ? "Yes" : "No";
  if (definition?.type === "choice") return humanize(text);
  return unit && Number.isFinite(Number(text)) ? `${text} ${unit}` : text;
}

/** A visitor's name for a parameter of search. */
export function labelOf(parameter: string, categories: readonly Category[] = []): string {
  const { attribute, bound } = attributeParameter(parameter) ?? {};
  if (!attribute) return LABELS.get(parameter) ?? humanize(parameter.replace(/^attr\./, ""));
  const label = attributeLabel(attribute, definitionOf(categories, attribute));
  return bound ? `${label} ${BOUNDS[bound]}` : label;
}

function describeCountry(code: string): string {
  if (code.toUpperCase() === "EEA") return "European Economic Area";
  return /^[a-z]{2}$/i.test(code) ? (nameOf("region", code.toUpperCase()) ?? code) : code;
}

/** The value of an offer's field, or of a parameter of search. */
export function describeValue(name: string, value: string, categories: readonly Category[] = []): string {
  const { attribute } = attributeParameter(name) ?? {};
  if (attribute) return describeAttribute(value, definitionOf(categories, attribute));
  if (name === "country") return describeCountry(value);
  if (name === "category") return categoryNamed(categories, value)?.name ?? humanize(value);
  return name === "condition" ? humanize(value) : value;
}

export function describeCurrency(code: string): string {
  const name = nameOf("currency", code);
  return name && name !== code ? `${code} (${name})` : code;
}

function formatMoney(amount: number, currency: string, places: number): string {
  return amount.toLocaleString("en-US", {
    style: "currency",
    currency,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
}

/** Shows every decimal place that the amount has, since those of `Intl` differ from ISO's for some currencies. */
export function describePrice(price: OfferSummary["price"]): string {
  if (!price) return "Price on request";
  const [, fraction = ""] = price.amount.split(".");
  return formatMoney(Number(price.amount), price.currency, Number(fraction) === 0 ? 0 : fraction.length);
}

/** From here up, cents would claim a precision that a day's rate or a quartile does not have. */
const WHOLE_FROM = 100;

export function describeRoughly(price: NonNullable<OfferSummary["price"]>): string {
  const amount = Number(price.amount);
  return amount < WHOLE_FROM ? describePrice(price) : formatMoney(amount, price.currency, 0);
}

export function describePlace({ locality, region, country }: OfferSummary["location"]): string {
  return [locality, region, country && describeCountry(country)].filter(Boolean).join(", ");
}

export function countOffers(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? "offer" : "offers"}`;
}

/** `“a”, “b” and “c”` */
export function quoted(texts: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(texts.map((text) => `“${text}”`));
}
