import { z } from "zod";
import { currency, exponentOf, scaled } from "../../core/money.ts";
import { PRICED } from "../../market/indexing/tags.ts";
import type { SearchOptions } from "../../market/search/plan.ts";
import { type Criteria, MAX_FILTER_VALUES, type Notice } from "../../market/search/schemas.ts";
import type { Message } from "./protocol.ts";

const minorUnits = z.int().min(0).optional().meta({ description: "In minor units of `context.currency`" });

const filters = z.looseObject({
  categories: z
    .array(z.string().max(300))
    .max(MAX_FILTER_VALUES)
    .overwrite((names) => names.filter((name) => name.trim()))
    .optional(),
  price: z.object({ min: minorUnits, max: minorUnits }).optional(),
});

/** UCP lets a request carry members that a business does not know, so none of its objects is strict. */
export const selectionFields = {
  filters: filters.optional(),
  context: z
    .object({
      currency: currency.optional(),
      intent: z.string().optional().meta({
        description: "In a search, its budget and other conditions filter, and its other words rank",
      }),
    })
    .optional(),
};

export type Request = z.output<z.ZodObject<typeof selectionFields>> & { readonly query?: string };

/** UCP forbids a search with no input that the business recognises. */
export function asksForSomething({ query, filters, context }: Request): boolean {
  const { categories = [], price } = filters ?? {};
  return (
    [query, context?.intent, ...categories].some((text) => text?.trim()) ||
    (price?.min ?? price?.max) !== undefined
  );
}

function toWarning({ code, message, url }: Notice): Message {
  return { type: "warning", code, content: message, url };
}

function noticeUnknownFilters(given: object = {}): Notice[] {
  const unknown = Object.keys(given).filter((name) => !Object.hasOwn(filters.shape, name));
  const message = `Only categories and price filter this catalog. Not applied: ${unknown.join(", ")}.`;
  return unknown.length > 0 ? [{ code: "filter_ignored", message }] : [];
}

export function warningsFor(request: Request, notices: readonly Notice[]): Message[] {
  const due = notices.filter(({ code }) => code !== "currency_assumed" || !request.context?.currency);
  return [...due, ...noticeUnknownFilters(request.filters)].map(toWarning);
}

export function optionsOf({ context }: Request): SearchOptions {
  // In UCP a price of zero means free, so there is no way to say "on request".
  return { required: [PRICED], localCurrency: context?.currency };
}

export function criteriaOf({ query, filters, context }: Request, defaultCurrency: string): Criteria {
  const exponent = exponentOf(context?.currency ?? defaultCurrency);
  const [price_min, price_max] = [filters?.price?.min, filters?.price?.max].map((minor) =>
    minor === undefined ? undefined : scaled(minor, -exponent),
  );
  const comparesPrices = price_min !== undefined || price_max !== undefined;
  return {
    q: query,
    category: filters?.categories?.length ? filters.categories : undefined,
    price_currency: comparesPrices ? context?.currency : undefined,
    price_min,
    price_max,
  };
}
