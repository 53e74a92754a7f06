import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../core/problems/problem.ts";
import { COUNTED_FIELDS } from "../../../market/search/fields.ts";
import { searchInput } from "../../../market/search/schemas.ts";
import { parseQuery } from "../../http/query-string.ts";
import { formatNumber } from "../kit/format.ts";
import { Layout } from "../kit/layout.tsx";
import { Empty, Pager } from "../kit/parts.tsx";
import type { Output, Visit } from "../visit.ts";
import { Chosen, Filters, labelOf, SearchBox } from "./filters.tsx";
import { BROWSE_PATH, browseLink, linkWith, searchIn, without } from "./search.ts";
import { Tiles } from "./tiles.tsx";

type Results = Output<"searchOffers">;

/** Fills the last row at two, three or four columns. */
const OFFERS_PER_PAGE = 24;

/** These have too many values to be of use until the wider one is chosen. */
const WITHIN: Readonly<Record<string, string>> = { model: "brand", region: "country", locality: "country" };

async function find(visit: Visit, search: URLSearchParams): Promise<Results> {
  const facets = COUNTED_FIELDS.filter(
    (name) => !search.has(name) && (!WITHIN[name] || search.has(WITHIN[name])),
  );
  const criteria = parseQuery(search, searchInput);
  return visit.read("searchOffers", { ...criteria, facets: facets.join(), limit: OFFERS_PER_PAGE });
}

function Sorts({ search }: { search: URLSearchParams }): JSX.Element {
  const sorts = {
    ...(search.has("q") ? { relevance: "Best match", newest: "Newest" } : { relevance: "Newest" }),
    price_asc: "Lowest price",
    price_desc: "Highest price",
  };
  const current = Object.keys(sorts).find((sort) => sort === search.get("sort")) ?? "relevance";
  return (
    <nav class="site-links sorts" aria-label="Sort">
      {Object.entries(sorts).map(([sort, label]) => (
        <a
          href={linkWith(search, "sort", sort)}
          rel="nofollow"
          aria-current={sort === current ? "true" : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

function Found({ search, results }: { search: URLSearchParams; results: Results }): JSX.Element {
  const { items, total, total_is_exact, notices, next_cursor } = results;
  const nothing =
    search.size > 0 ? "No offer matches. Remove a filter, or try fewer words." : "Nothing is on offer yet.";
  return (
    <>
      <div class="heading">
        <h2>{`${formatNumber(total)}${total_is_exact ? "" : "+"} ${total === 1 ? "offer" : "offers"}`}</h2>
        {total > 1 && <Sorts search={search} />}
      </div>
      {notices
        // A shortened facet matters only inside that facet's folded list.
        .filter(({ code }) => code !== "facet_shortened")
        .map(({ message, url }) => (
          <p class="aside-note">
            {message} {url && <a href={browseLink(searchIn(new URL(url)))}>Show them</a>}
          </p>
        ))}
      {items.length > 0 ? <Tiles offers={items} /> : <Empty>{nothing}</Empty>}
      <Pager next={next_cursor} />
    </>
  );
}

function Refusal({ search, problem }: { search: URLSearchParams; problem: Problem }): JSX.Element {
  return (
    <div class="notice bad" role="alert">
      <strong>This search could not be run.</strong>
      {problem.members.issues?.map(({ path, message }) => {
        const [name = ""] = path.split(".");
        return (
          <p>
            {labelOf(name)}: {message}. <a href={browseLink(without(search, name))}>Search without it</a>
          </p>
        );
      }) ?? <p>{problem.message}</p>}
    </div>
  );
}

export async function browsePage(visit: Visit, refused: (error: unknown) => Problem): Promise<JSX.Element> {
  const search = searchIn(visit.url);
  const outcome = await find(visit, search).catch(refused);
  // Filters combine without end, so only the plain listing is for search engines.
  const head =
    search.size > 0 ? (
      <meta name="robots" content="noindex" />
    ) : (
      <link rel="canonical" href={visit.config.origin + BROWSE_PATH} />
    );
  return (
    <Layout title={search.get("q") ?? "Browse"} head={head}>
      <div class="browse-top">
        <h1>Browse</h1>
        <SearchBox search={search} />
      </div>
      <div class="browse">
        <Filters search={search} results={outcome instanceof Problem ? undefined : outcome} />
        <div class="stack">
          <Chosen search={search} />
          {outcome instanceof Problem ? (
            <Refusal search={search} problem={outcome} />
          ) : (
            <Found search={search} results={outcome} />
          )}
        </div>
      </div>
    </Layout>
  );
}
