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
