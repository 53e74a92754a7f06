import type { z } from "zod";
import type { QueryContext } from "../../core/operation.ts";
import { type Counts, countCategories, countInCurrency, countMatches } from "./count.ts";
import type { FacetCount } from "./counters.ts";
import { searchUrl } from "./links.ts";
import { noticeOtherCurrencies } from "./other-currencies.ts";
import { type Hit, type Ordering, readMatches } from "./page.ts";
import type { SearchPlan } from "./plan.ts";
import { facetNamesIn, type Search, type searchResults } from "./schemas.ts";
import { keyOf } from "./text.ts";

const MAX_FACET_VALUES = 100;

export type Results = Omit<z.infer<typeof searchResults>, "items"> & { items: Hit[] };

function commonestFirst(counts: readonly FacetCount[] = []): FacetCount[] {
  return counts
    .filter(({ key }) => key !== "")
    .sort((left, right) => right.count - left.count || (left.key < right.key ? -1 : 1));
}

function count(
  context: QueryContext<unknown>,
  search: Search,
  plan: SearchPlan,
  names: readonly string[],
): Promise<Counts> {
  const categories = search.category?.map(keyOf);
  if (plan.isWholeCategory && !plan.comparison) return countCategories(context, categories, names);
  if (plan.isWholeCategory && plan.comparison && names.length === 0)
    return countInCurrency(context, categories, plan.comparison.currency);
  return countMatches(context, plan.everyMatch, names);
}

/** A page, its counts and its notices, in one round trip. */
export async function readResults(
  context: QueryContext<unknown>,
  search: Search,
  plan: SearchPlan,
  ordering: Omit<Ordering, "stretches">,
): Promise<Results> {
  const names = facetNamesIn(search.facets);
  const [page, counts, otherCurrencies] = await Promise.all([
    readMatches(context, { ...ordering, stretches: plan.stretches }, search),
    count(context, search, plan, names),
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
      url: searchUrl(context.config.origin, search, { [name]: label }),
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
}
