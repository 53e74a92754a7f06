import { exponentOf, MAX_MINOR_UNITS, scaled } from "../../core/money.ts";
import { invalid } from "../../core/problems/problem.ts";
import { toChoice } from "../categories/attributes.ts";
import { type AttributeDefinition, TYPED_ATTRIBUTES } from "../categories/definitions.ts";
import { anyOf, quoted } from "./expression.ts";
import { VALUE_FIELDS } from "./fields.ts";
import type { Criteria } from "./schemas.ts";
import { rangeTags, tag } from "./tags.ts";
import { keyOf } from "./text.ts";

function valueFilter(field: string, values: readonly string[] | undefined): string[] {
  if (!values) return [];
  const keys = values.map(keyOf).filter((key) => key !== "");
  return [anyOf(keys.map((key) => quoted(tag(field, key))))];
}

interface Scale {
  /** The parameters are `{filter}_min` and `{filter}_max`. */
  readonly filter: string;
  readonly decimals: number;
  readonly greatestScaled: number;
}

function rangeFilter(field: string, { filter, decimals, greatestScaled }: Scale, search: Criteria): string[] {
  const min = search[`${filter}_min`] as number | undefined;
  const max = search[`${filter}_max`] as number | undefined;
  if (min === undefined && max === undefined) return [];
  if (min !== undefined && max !== undefined && min > max) {
    throw invalid({ path: `${filter}_min`, message: `Must not be above ${filter}_max` });
  }
  const low = Math.ceil(scaled(min ?? 0, decimals));
  const high =
    max === undefined ? greatestScaled : Math.min(Math.floor(scaled(max, decimals)), greatestScaled);
  return [anyOf(rangeTags(field, low, high).map(quoted))];
}

function attributeFilter(name: string, definition: AttributeDefinition, search: Criteria): string[] {
  if (definition.type === "number") {
    return rangeFilter(
      name,
      { ...definition, greatestScaled: scaled(definition.max, definition.decimals) },
      search,
    );
  }
  const values = (search[name] as unknown[] | undefined)?.map(String);
  return valueFilter(
    name,
    definition.type === "choice" ? values?.map((text) => toChoice(text, definition)) : values,
  );
}

/** One expression for each filter that has nothing to do with price. */
export function plainFilters(search: Criteria): string[] {
  return [
    ...VALUE_FIELDS.flatMap((field) => (field === "currency" ? [] : valueFilter(field, search[field]))),
    ...TYPED_ATTRIBUTES.flatMap(([name, definition]) => attributeFilter(name, definition, search)),
  ];
}

export function currencyFilter(currencies: readonly string[] | undefined): string[] {
  return valueFilter("currency", currencies);
}

export function priceFilter(search: Criteria, currency: string): string[] {
  const scale = { filter: "price", decimals: exponentOf(currency), greatestScaled: MAX_MINOR_UNITS };
  return rangeFilter("price", scale, search);
}

/** The filter that the fewest offers are likely to pass. */
export function narrowestFilter(search: Criteria): string | undefined {
  const fields = ["reference", "model", "locality", "brand", "region", "country", "category"] as const;
  return fields.flatMap((field) => valueFilter(field, search[field]))[0];
}
