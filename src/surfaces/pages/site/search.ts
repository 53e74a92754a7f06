import { ATTRIBUTE_PREFIX, SHORT_NAMES } from "../../../market/indexing/fields.ts";
import { criteriaFields } from "../../../market/search/schemas.ts";

// The address of /offers holds a search, in the API's own parameters.

export const BROWSE_PATH = "/offers";

const PARAMETERS = [...Object.keys(criteriaFields), "sort"];

const LONG_NAMES = new Map<string, string>(Object.entries(SHORT_NAMES));

export function isSearchParameter(name: string): boolean {
  return PARAMETERS.includes(name) || name.startsWith(ATTRIBUTE_PREFIX);
}

/** Leaves out empty fields, and the page's place, so that a changed search starts again at its first page. */
export function searchIn({ searchParams }: URL): URLSearchParams {
  return new URLSearchParams(
    [...searchParams].filter(([name, value]) => value.trim() && isSearchParameter(name)),
  );
}

export function searchOf(parameters: Readonly<Record<string, unknown>>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(parameters).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, `${value}`]),
    ),
  );
}

/** `year_min` and `attr.year.min` are one filter. */
function isSame(one: string, other: string): boolean {
  return (LONG_NAMES.get(one) ?? one) === (LONG_NAMES.get(other) ?? other);
}

export function valueIn(search: URLSearchParams, name: string): string | undefined {
  return [...search].find(([given]) => isSame(given, name))?.[1];
}

export function without(search: URLSearchParams, ...names: string[]): URLSearchParams {
  return new URLSearchParams([...search].filter(([given]) => !names.some((name) => isSame(given, name))));
}

export function replacing(search: URLSearchParams, name: string, ...values: string[]): URLSearchParams {
  return new URLSearchParams([...without(search, name), ...values.map((value) => [name, value])]);
}

export function hasPriceBound(search: URLSearchParams): boolean {
  return search.has("price_min") || search.has("price_max");
}

export function browseLink(search: URLSearchParams): string {
  return search.size > 0 ? `${BROWSE_PATH}?${search}` : BROWSE_PATH;
}

/** The page that shows a search of the API. */
export function browseLinkFor(apiUrl: string): string {
  return browseLink(searchIn(new URL(apiUrl)));
}
