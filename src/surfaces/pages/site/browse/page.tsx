import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../../core/problems/problem.ts";
import { formatDay } from "../../kit/format.ts";
import { Layout } from "../../kit/layout.tsx";
import { Empty } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import { BROWSE_PATH, browseLink, replacing, searchIn } from "../search.ts";
import { SearchBox } from "../search-box.tsx";
import { Tiles } from "../tiles.tsx";
import { countOffers } from "../wording.ts";
import { Chips } from "./chips.tsx";
import { Filters, type Rates } from "./filters.tsx";
import { type Browsing, browsingOf, findOffers, type Results } from "./find.ts";
import { type Alternative, findAlternatives, NoMatch } from "./no-match.tsx";
import { Notices } from "./notices.tsx";
import { Paging } from "./paging.tsx";
import { Refusal } from "./refusal.tsx";

function Sorts({ search }: { search: URLSearchParams }): JSX.Element {
  const isRanked = search.has("q") || search.has("prefer");
  const sorts = {
    ...(isRanked ? { relevance: "Best match", newest: "Newest" } : { relevance: "Newest" }),
    price_asc: "Lowest price",
    price_desc: "Highest price",
  };
  const current = Object.keys(sorts).find((sort) => sort === search.get("sort")) ?? "relevance";
  return (
    <nav class="site-links sorts" aria-label="Sort">
      {Object.entries(sorts).map(([sort, label]) => (
        <a
          href={browseLink(replacing(search, "sort", sort))}
          rel="nofollow"
          aria-current={sort === current ? "true" : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

function RatesNote({ results, rates }: { results: Results; rates: Rates }): JSX.Element | null {
  const offers = [...results.items, ...results.near_matches];
  const [oldest] = offers.flatMap(({ converted_price }) => converted_price?.rate_date ?? []).sort();
  if (!oldest) return null;
  const source = rates.source === "sample" ? "made-up sample rates" : `the rates of ${formatDay(oldest)}`;
  return (
    <p class="hint">Converted prices are approximate, at {source}. Sellers ask for their own currency.</p>
  );
}

interface FoundProps {
  readonly asked: URLSearchParams;
  readonly browsing: Browsing;
  readonly results: Results;
  readonly rates: Rates;
  readonly alternatives: readonly Alternative[];
}

function Found({ asked, browsing, results, rates, alternatives }: FoundProps): JSX.Element {
  const { items, near_matches, total, total_is_exact } = results;
  const currency = browsing.search.get("price_currency") ?? undefined;
  return (
    <>
      <div class="heading">
        <h2>{(total_is_exact ? "" : "About ") + countOffers(total)}</h2>
        {(total > 1 || asked.has("sort")) && <Sorts search={browsing.search} />}
      </div>
      <Notices asked={asked} browsing={browsing} results={results} />
      {items.length > 0 && <Tiles offers={items} currency={currency} />}
      {items.length === 0 && total > 0 && <Empty>No offers are left on this page.</Empty>}
      {total === 0 &&
        (asked.size > 0 ? <NoMatch alternatives={alternatives} /> : <Empty>Nothing is on offer yet.</Empty>)}
      {near_matches.length > 0 && (
        <section class="stack near">
          <div>
            <h2>Near matches</h2>
            <p class="hint">These meet every filter, but lack some of your words.</p>
          </div>
          <Tiles offers={near_matches} label="Near matches" currency={currency} />
        </section>
      )}
      <Paging asked={asked} results={results} />
      <RatesNote results={results} rates={rates} />
    </>
  );
}

export async function browsePage(visit: Visit, refused: (error: unknown) => Problem): Promise<JSX.Element> {
  const asked = searchIn(visit.url);
  const [{ items: categories }, rates] = await Promise.all([
    visit.read("listCategories", {}),
    visit.read("getCurrencyRates", {}),
  ]);
  const outcome = await findOffers(visit, asked, categories).catch(refused);
  const results = outcome instanceof Problem ? undefined : outcome;
  const browsing = browsingOf(visit, asked, categories, results);
  const alternatives = results?.total === 0 ? await findAlternatives(visit, browsing) : [];
  // Filters combine without end, so only the plain listing is for search engines.
  const head =
    asked.size > 0 || visit.parameter("cursor") ? (
      <meta name="robots" content="noindex" />
    ) : (
      <link rel="canonical" href={visit.config.origin + BROWSE_PATH} />
    );
  return (
    <Layout title={asked.get("q") ?? "Browse"} head={head}>
      <div class="browse-top">
        <h1>Browse</h1>
        <SearchBox search={asked} />
        <Chips asked={asked} browsing={browsing} />
      </div>
      <div class="browse">
        <a class="skip" href="#results">
          Skip to the results
        </a>
        <Filters browsing={browsing} rates={rates} results={results} />
        <div class="stack" id="results">
          {outcome instanceof Problem ? (
            <Refusal problem={outcome} browsing={browsing} />
          ) : (
            <Found
              asked={asked}
              browsing={browsing}
              results={outcome}
              rates={rates}
              alternatives={alternatives}
            />
          )}
        </div>
      </div>
    </Layout>
  );
}
