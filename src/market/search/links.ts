export const SEARCH_PATH = "/api/v1/offers";

/** The first page of a search, with some parameters replaced or, if undefined, removed. */
export function searchUrl(
  origin: string,
  search: object,
  changes: Readonly<Record<string, unknown>>,
): string {
  const pairs = Object.entries({ ...search, cursor: undefined, ...changes }).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return `${origin}${SEARCH_PATH}?${new URLSearchParams(pairs)}`;
}

/** The same with one parameter set, for many of its values in turn. */
export function searchUrlsBy(origin: string, search: object, name: string): (value: string) => string {
  const start = searchUrl(origin, { ...search, [name]: undefined }, {});
  return (value) => `${start}&${name}=${encodeURIComponent(value)}`;
}
