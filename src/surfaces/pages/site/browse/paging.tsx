import type { JSX } from "hono/jsx/jsx-runtime";
import { formatNumber } from "../../kit/format.ts";
import { useVisit } from "../../visit.ts";
import { browseLink } from "../search.ts";
import { OFFERS_PER_PAGE, type Results } from "./find.ts";

// Cursors only go forward, so a page's address holds those of the pages before it, as `back`.

export const PAGING_PARAMETERS = ["page", "cursor", "back"];

/** What every browser, proxy and mail program takes. */
const MAX_LINK_CHARACTERS = 2000;

/** `cursors` begins with the page's own. The earliest pages are forgotten to fit, but never the one just before. */
function pageLink(asked: URLSearchParams, page: number | undefined, cursors: readonly string[]): string {
  const link = new URLSearchParams(asked);
  if (page) link.set("page", String(page));
  for (const [place, cursor] of cursors.entries()) {
    if (place > 1 && `${browseLink(link)}&back=${cursor}`.length > MAX_LINK_CHARACTERS) break;
    link.append(place === 0 ? "cursor" : "back", cursor);
  }
  return browseLink(link);
}

/** It takes the search as it was asked, which is what a cursor belongs to. */
export function Paging({ asked, results }: { asked: URLSearchParams; results: Results }): JSX.Element | null {
  const visit = useVisit();
  const { next_cursor, total, total_is_exact } = results;
  const cursor = visit.parameter("cursor");
  if (!cursor && !next_cursor) return null;
  const stated = Number(/^\d{1,6}$/.exec(visit.parameter("page") ?? ""));
  const page = cursor ? (stated > 1 ? stated : undefined) : 1;
  const earlier = cursor ? visit.url.searchParams.getAll("back") : [];
  const first = browseLink(asked);
  const previous = page === 2 ? first : earlier.length > 0 && pageLink(asked, page && page - 1, earlier);
  const pages = Math.ceil(total / OFFERS_PER_PAGE);
  return (
    <nav class="pager" aria-label="Pages">
      {cursor && page !== 2 && (
        <a class="button quiet" href={first}>
          First page
        </a>
      )}
      {previous && (
        <a class="button quiet" rel="prev" href={previous}>
          Previous
        </a>
      )}
      {page && (
        <span class="hint">
          Page {formatNumber(page)}
          {total_is_exact && page <= pages && ` of ${formatNumber(pages)}`}
        </span>
      )}
      {next_cursor && (
        <a
          class="button quiet"
          rel="next"
          href={pageLink(asked, page && page + 1, [next_cursor, ...(cursor ? [cursor, ...earlier] : [])])}
        >
          Next
        </a>
      )}
    </nav>
  );
}
