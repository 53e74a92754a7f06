import { exponentOf, MAX_MINOR_UNITS, scaled } from "../../core/money.ts";
import { invalid } from "../../core/problems/problem.ts";
import { type Conversion, type Converter, leastReaching } from "../currencies/rates.ts";
import { allOf, anyOf, type Expression } from "../indexing/expression.ts";
import { rangeTags } from "../indexing/tags.ts";
import { anyValue } from "./filters.ts";
import type { Criteria } from "./schemas.ts";

/** Inclusive, in minor units. */
export interface PriceRange {
  readonly currency: string;
  readonly min: number;
  readonly max: number;
}

export function hasPriceBounds({ price_min, price_max }: Criteria): boolean {
  return price_min !== undefined || price_max !== undefined;
}

export function comparesPrices(criteria: Criteria): boolean {
  return hasPriceBounds(criteria) || criteria.sort?.startsWith("price") === true;
}

/** The currency that the caller chose for bounds and sorts, if any. */
export function chosenCurrency(criteria: Criteria): string | undefined {
  const { price_currency, currency = [] } = criteria;
  if (!price_currency && new Set(currency).size > 1 && comparesPrices(criteria))
    throw invalid({
      path: "currency",
      message: "Give one, or give price_currency to compare prices across them",
    });
  return price_currency ?? currency[0];
}

export function priceRangeOf({ price_min, price_max }: Criteria, currency: string): PriceRange {
  if (price_min !== undefined && price_max !== undefined && price_min > price_max)
    throw invalid({ path: "price_min", message: "Must not be above price_max" });
  const inMinorUnits = (major: number): number =>
    Math.min(scaled(major, exponentOf(currency)), Number.MAX_SAFE_INTEGER);
  return {
    currency,
    min: Math.ceil(inMinorUnits(price_min ?? 0)),
    max: Math.floor(inMinorUnits(price_max ?? Number.MAX_SAFE_INTEGER)),
  };
}

/** The same range in each of the currencies that has a rate. */
export function rangesIn(
  currencies: readonly string[],
  { min, max }: PriceRange,
  convert: Converter,
): (PriceRange & Conversion)[] {
  return currencies.flatMap((currency) => {
    const conversion = convert(currency);
    if (!conversion) return [];
    const greatest = Math.min(leastReaching(max + 1, conversion) - 1, MAX_MINOR_UNITS);
    return [{ ...conversion, currency, min: leastReaching(min, conversion), max: greatest }];
  });
}

export function priceFilter(
  ranges: readonly PriceRange[],
  field: "price" | "regular_price" = "price",
): Expression {
  return anyOf(
    ranges.map(({ currency, min, max }) =>
      allOf([
        anyValue("currency", [currency]),
        ...(min > 0 || max < MAX_MINOR_UNITS ? [anyOf(rangeTags(field, min, max))] : []),
      ]),
    ),
  );
}
