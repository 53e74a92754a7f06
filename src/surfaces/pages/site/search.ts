import { criteriaFields } from "../../../market/search/schemas.ts";

// The address of /offers holds a search, in the API's own parameters.

export const BROWSE_PATH = "/offers";

const PARAMETERS = [...Object.keys(criteriaFields), "sort", "cursor"];

/** Leaves out empty fields, and what others add to a link, such as `utm_source`. */
export function searchIn({ searchParams }: URL): URLSearchParams {
  return new URLSearchParams([...searchParams].filter(([name, value]) => value && PARAMETERS.includes(name)));
}

/** A changed search starts again at its first page. */
export function without(search: URLSearchParams, ...names: string[]): URLSearchParams {
  return new URLSearchParams([...search].filter(([name]) => name !== "cursor" && !names.includes(name)));
}

export function browseLink(search: URLSearchParams): string {
  return search.size > 0 ? `${BROWSE_PATH}?${search}` : BROWSE_PATH;
}

export function linkWith(search: URLSearchParams, name: string, value: string): string {
  return browseLink(new URLSearchParams([...without(search, name), [name, value]]));
}

export function linkWithout(search: URLSearchParams, name: string, value: string): string {
  const rest = without(search);
  rest.delete(name, value);
  return browseLink(rest);
}
