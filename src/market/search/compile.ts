import type { Instant } from "../../core/clock.ts";
import { type Conversion, type Converter, converterTo } from "../currencies/rates.ts";
import { allOf, type Expression, without } from "../indexing/expression.ts";
import type { BrandCandidates } from "./brands.ts";
import { anyValue, type Exclusion, exclusions, plainFilters } from "./filters.ts";
import type { Market } from "./market.ts";
import {
  chosenCurrency,
  comparesPrices,
  type PriceRange,
  priceFilter,
  priceRangeOf,
  rangesIn,
} from "./prices.ts";
import type { Audience } from "./reading/read.ts";
import type { Criteria } from "./schemas.ts";
import { compileText, type TextQuery } from "./text-query.ts";

/** Everything that the meaning of a request depends on. */
export type Setting = Market & Audience & BrandCandidates & { readonly now: Instant };

export interface Comparison {
  /** As it was asked for. */
  readonly range: PriceRange;
  /** In each currency that can be compared. */
  readonly ranges: readonly (PriceRange & Conversion)[];
  /** Currencies in use that cannot be. */
  readonly leftOut: readonly string[];
}

/** Parameters, as tests of the index. */
export interface Compiled {
  readonly text: TextQuery | undefined;
  /** All but those of price and currency. */
  readonly filters: readonly Expression[];
  readonly excluded: readonly Exclusion[];
  /** Offers that cron has yet to expire, if there are any. */
  readonly expired?: Expression;
  /** Offers that cron has yet to give their regular price, if there are any and prices are compared. */
  readonly saleEnded?: Expression;
  /** What `currency` and the price bounds allow. */
  readonly priced: readonly Expression[];
  /** Set when prices are compared, by a bound or a sort. */
  readonly comparison: Comparison | undefined;
  /** The currency that prices are shown in, and how to convert to it. Not set where `currency` alone was given. */
  readonly shown: { readonly currency: string; readonly convert: Converter } | undefined;
}

export function compile(criteria: Criteria, setting: Setting): Compiled {
  const currency = chosenCurrency(criteria) ?? setting.localCurrency;
  const convert = converterTo(currency, setting.rates, setting.now);
  const inUse = [...new Set([currency, ...setting.currencies])];
  const range = comparesPrices(criteria) ? priceRangeOf(criteria, currency) : undefined;
  const ranges = range ? rangesIn([...new Set(criteria.currency ?? inUse)], range, convert) : [];
  const wanted = (criteria.price_currency && criteria.currency) || setting.currencies;
  const leftOut = wanted.filter((code) => !ranges.some((each) => each.currency === code));
  const inCurrency = criteria.currency ? [anyValue("currency", criteria.currency)] : [];
  return {
    text: compileText(criteria.q ?? "", setting),
    filters: plainFilters(criteria, setting.categories),
    excluded: exclusions(criteria, setting),
    priced: range ? [priceFilter(ranges)] : inCurrency,
    comparison: range && { range, ranges, leftOut },
    shown: criteria.price_currency || !criteria.currency ? { currency, convert } : undefined,
  };
}

/** Offers that meet the conditions and every filter but those of price. */
export function narrowed(
  { filters, excluded, expired }: Compiled,
  conditions: readonly Expression[],
): Expression {
  const unwanted = [...excluded.map(({ expression }) => expression), ...(expired ? [expired] : [])];
  return without(allOf([...conditions.slice(0, 1), ...filters, ...conditions.slice(1)]), unwanted);
}

export function textConditions({ text }: Pick<Compiled, "text">): Expression[] {
  return text ? [text.expression] : [];
}
