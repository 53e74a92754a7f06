import { z } from "zod";
import { query } from "../../core/operation.ts";
import { cursorField, MAX_PAGE_SIZE } from "../../core/paging.ts";
import { invalid } from "../../core/problems/problem.ts";
import { findOffers } from "../../market/search/find.ts";
import { criteriaFields, missing, understood } from "../../market/search/schemas.ts";
import { type PricedOffer, product, productView } from "./product.ts";
import { catalogCall, envelope, envelopeFor, message, SEARCH_CAPABILITY, UCP_PATH } from "./protocol.ts";
import { asksForSomething, criteriaOf, optionsOf, selectionFields, warningsFor } from "./selection.ts";

const DEFAULT_PAGE_SIZE = 10;

const pageRequest = z.object({
  cursor: cursorField.meta({ description: "`pagination.cursor` from the previous page" }),
  limit: z
    .int()
    .min(1)
    .default(DEFAULT_PAGE_SIZE)
    .meta({ description: `A page holds at most ${MAX_PAGE_SIZE}, whatever is asked` }),
});

export const searchCatalog = query({
  ...catalogCall,
  id: "searchCatalog",
  path: `${UCP_PATH}/catalog/search`,
  summary: "Search the UCP catalog",
  description:
    "Public offers that have a price, best match first. It takes a query or a filter. Each is one product with one variant. `messages` reports everything done on your behalf.",
  input: z.object({ query: criteriaFields.q, ...selectionFields, pagination: pageRequest.prefault({}) }),
  example: { query: "zenith", filters: { price: { max: 800_000 } }, context: { currency: "USD" } },
  output: z.object({
    ucp: envelope,
    products: z.array(product),
    near_matches: z
      .array(product.extend({ missing }))
      .meta({ description: "Products that lack some words of the query" }),
    understood,
    pagination: z.object({
      has_next_page: z.boolean(),
      cursor: z.string().optional(),
      total_count: z.int().optional().meta({ description: "Absent when there are too many to count" }),
    }),
    messages: z.array(message),
  }),
  readsReplica: true,
  async run(context, request) {
    if (!asksForSomething(request))
      throw invalid({
        path: "query",
        message: "Required, unless there is a category or price filter, or context.intent",
      });
    const { origin, defaultCurrency } = context.config;
    const { cursor, limit } = request.pagination;
    const search = { ...criteriaOf(request, defaultCurrency), cursor, limit: Math.min(limit, MAX_PAGE_SIZE) };
    const page = await findOffers(context, search, {
      ...optionsOf(request),
      background: request.context?.intent,
      withDescriptions: true,
    });
    const { shown, comparison } = page.plan.compiled;
    return {
      ucp: envelopeFor(SEARCH_CAPABILITY),
      products: page.items.map(({ offer }) => productView(offer as PricedOffer, origin, shown)),
      near_matches: page.near_matches.map((near) => ({
        ...productView(near.offer as PricedOffer, origin, shown),
        missing: near.missing,
      })),
      // Search itself has no context to take the currency from.
      understood: { ...page.understood, ...(comparison && { price_currency: comparison.range.currency }) },
      pagination: {
        has_next_page: page.next_cursor !== null,
        cursor: page.next_cursor ?? undefined,
        total_count: page.total_is_exact ? page.total : undefined,
      },
      messages: warningsFor(request, page.notices),
    };
  },
});
