import {
  attributeParameter,
  COUNTED_FIELDS,
  parameterFor,
  WATCHES,
} from "../../../../market/indexing/fields.ts";
import { MAX_FACETS, searchInput } from "../../../../market/search/schemas.ts";
import { parseQuery } from "../../../http/query-string.ts";
import type { Input, Output, Visit } from "../../visit.ts";
import { hasPriceBound, replacing, searchOf, valueIn } from "../search.ts";
import { type Category, categoryNamed } from "../wording.ts";

export type Results = Output<"searchOffers">;

/** A search, and what it takes to put it in a visitor's words. */
export interface Browsing {
  /** With no filter left in its words, so that one which a link removes is not read from them again. */
  readonly search: URLSearchParams;
  /** The one whose filters to offer. */
  readonly category: Category | undefined;
  /** Every definition, that one first. */
  readonly categories: readonly Category[];
  /** Of price bounds and converted prices. */
  readonly currency: string;
}

/** Fills the last row at two, three or four columns. */
export const OFFERS_PER_PAGE = 24;

/** These have too many values to be of use until the wider one is chosen. */
const WITHIN: Readonly<Record<string, string>> = { model: "brand", region: "country", locality: "country" };

export function runSearch(
  visit: Visit,
  search: URLSearchParams,
  more: Input<"searchOffers">,
): Promise<Results> {
  return visit.read("searchOffers", { ...parseQuery(search, searchInput), ...more });
}

/** The category that was chosen, or else the one that every match is in. */
function categoryOf(
  search: URLSearchParams,
  categories: readonly Category[],
  results: Results | undefined,
): Category | undefined {
  const hasShortName = [...search.keys()].some((name) => attributeParameter(name)?.isShort);
  const implied = hasShortName ? [WATCHES] : (results?.facets.category?.map(({ value }) => value) ?? []);
  const names = search.has("category") ? search.getAll("category") : implied;
  const named = new Set(names.map((name) => categoryNamed(categories, name)));
  return named.size === 1 ? [...named][0] : undefined;
}

/** With no results, as for a search that was refused, it is the search as it was asked. */
export function browsingOf(
  { config }: Visit,
  asked: URLSearchParams,
  all: readonly Category[],
  results?: Results,
): Browsing {
  const given = results ? searchOf(results.understood) : asked;
  const chosen = given.get("price_currency") ?? given.get("currency");
  const currency = chosen && /^[a-z]{3}$/i.test(chosen) ? chosen.toUpperCase() : config.defaultCurrency;
  const category = categoryOf(given, all, results);
  // A budget must keep its currency when the filter by currency is added or removed.
  const search = results && hasPriceBound(given) ? replacing(given, "price_currency", currency) : given;
  return { search, category, categories: category ? [category, ...all] : all, currency };
}

function facetsFor({ search, category }: Browsing): string[] {
  const own = Object.entries(category?.attributes ?? {}).flatMap(([name, { type }]) =>
    category && type !== "number" ? [parameterFor(category.slug, name)] : [],
  );
  const general = COUNTED_FIELDS.filter((name) => !WITHIN[name] || search.has(WITHIN[name]));
  return [...general, ...own].filter((name) => valueIn(search, name) === undefined);
}

/** Only the answer tells which category some words are about, so that category's facets may take another search. */
export async function findOffers(
  visit: Visit,
  asked: URLSearchParams,
  categories: readonly Category[],
): Promise<Results> {
  const first = facetsFor(browsingOf(visit, asked, categories)).slice(0, MAX_FACETS);
  const cursor = visit.parameter("cursor");
  const results = await runSearch(visit, asked, { facets: first.join(), cursor, limit: OFFERS_PER_PAGE });
  const wanted = results.total > 1 ? facetsFor(browsingOf(visit, asked, categories, results)) : [];
  const rest = wanted.filter((name) => !first.includes(name));
  const groups = Map.groupBy(rest, (_name, place) => Math.floor(place / MAX_FACETS));
  const more = await Promise.all(
    [...groups.values()].map((names) => runSearch(visit, asked, { facets: names.join(), limit: 1 })),
  );
  const counted = [results, ...more].flatMap(({ facets }) => Object.entries(facets));
  const shortened = more.flatMap(({ notices }) => notices.filter(({ code }) => code === "facet_shortened"));
  return {
    ...results,
    facets: Object.fromEntries(counted),
    notices: [...results.notices, ...shortened],
  };
}
