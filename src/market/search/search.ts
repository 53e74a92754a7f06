import { query } from "../../core/operation.ts";
import { countCategories, countMatches } from "./count.ts";
import type { FacetCount } from "./counters.ts";
import { SEARCH_PATH, searchUrl } from "./links.ts";
import { noticeOtherCurrencies } from "./other-currencies.ts";
import { readMatches } from "./page.ts";
import { planSearch } from "./plan.ts";
import { facetNamesIn, searchInput, searchResults } from "./schemas.ts";
import { keyOf } from "./text.ts";

const MAX_FACET_VALUES = 100;

function commonestFirst(counts: readonly FacetCount[] = []): FacetCount[] {
  return counts
    .filter(({ key }) => key !== "")
    .sort((left, right) => right.count - left.count || (left.key < right.key ? -1 : 1));
}

export const searchOffers = query({
  id: "searchOffers",
  method: "GET",
  path: SEARCH_PATH,
  tag: "Search",
  summary: "Search public offers",
  description:
    "Text and filters ignore case, accents and punctuation. A repeated filter means any of its values, and filters are never relaxed. `notices` reports everything done on your behalf.",
  access: "public",
  input: searchInput,
  example: { q: "zenith defy", price_max: 8000, sort: "price_asc", facets: "condition,country" },
  output: searchResults,
  cache: { seconds: 15, atEdge: true },
  async run(context, search) {
    const { origin, defaultCurrency } = context.config;
    const plan = planSearch(search, defaultCurrency);
    const names = facetNamesIn(search.facets);
    const [page, counts, otherCurrencies] = await Promise.all([
      readMatches(context, { name: search.sort, stretches: plan.stretches }, search),
      plan.isWholeCategory
        ? countCategories(context, search.category?.map(keyOf), names)
        : countMatches(context, plan.everyMatch, names),
      noticeOtherCurrencies(context, search, plan),
    ]);

    const notices = [...plan.notices, ...otherCurrencies];
    const facets = names.map((name, position) => {
      const values = commonestFirst(counts.facets[position]);
      if (values.length > MAX_FACET_VALUES) {
        notices.push({
          code: "facet_shortened",
          message: `${name} lists its ${MAX_FACET_VALUES} commonest values.`,
        });
      }
      const listed = values.slice(0, MAX_FACET_VALUES).map(({ label, count }) => ({
        value: label,
        count,
        url: searchUrl(origin, search, { [name]: label }),
      }));
      return [name, listed] as const;
    });
    return {
      ...page,
      total: counts.total,
      total_is_exact: counts.isExact,
      facets: Object.fromEntries(facets),
      notices,
    };
  },
});
