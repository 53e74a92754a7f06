import type { JSX } from "hono/jsx/jsx-runtime";
import { formatNumber, humanize } from "../kit/format.ts";
import { type Output, useVisit } from "../visit.ts";
import { BROWSE_PATH, linkWith, linkWithout, without } from "./search.ts";
import { describeValue } from "./wording.ts";

type Results = Output<"searchOffers">;

interface Searching {
  readonly search: URLSearchParams;
}

const VALUES_IN_VIEW = 6;

const LABELS: Readonly<Record<string, string>> = {
  q: "Words",
  exclude: "Without",
  price_min: "Price from",
  price_max: "Price up to",
};

export function labelOf(parameter: string): string {
  return LABELS[parameter] ?? humanize(parameter);
}

/** Carries the rest of the search through a form. */
function Kept({ search }: Searching): JSX.Element {
  return (
    <>
      {[...search].map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

export function SearchBox({ search = new URLSearchParams() }: Partial<Searching>): JSX.Element {
  return (
    <search>
      <form class="search-box" action={BROWSE_PATH}>
        <input
          type="search"
          name="q"
          value={search.get("q") ?? ""}
          aria-label="Search offers"
          placeholder="Brand, model or reference"
        />
        <Kept search={without(search, "q")} />
        <button type="submit">Search</button>
      </form>
    </search>
  );
}

export function Chosen({ search }: Searching): JSX.Element {
  const chosen = [...without(search, "sort")];
  return (
    <div class="row chosen">
      {chosen.map(([name, value]) => {
        const words = `${labelOf(name)}: ${describeValue(name, value)}`;
        return (
          <a class="chip" href={linkWithout(search, name, value)} aria-label={`Remove ${words}`}>
            {words} <span aria-hidden="true">×</span>
          </a>
        );
      })}
      {chosen.length > 1 && <a href={BROWSE_PATH}>Clear all</a>}
    </div>
  );
}

function PriceRange({ search }: Searching): JSX.Element {
  const { defaultCurrency } = useVisit().config;
  const bounds = { price_min: "From", price_max: "Up to" };
  return (
    <form class="facet price-range" action={BROWSE_PATH}>
      <h2 class="eyebrow">Price in {search.get("currency") ?? defaultCurrency}</h2>
      {Object.entries(bounds).map(([name, placeholder]) => (
        <input
          type="number"
          min="0"
          step="any"
          name={name}
          value={search.get(name) ?? ""}
          placeholder={placeholder}
          aria-label={labelOf(name)}
        />
      ))}
      <Kept search={without(search, ...Object.keys(bounds))} />
      <button type="submit" class="quiet">
        Apply
      </button>
    </form>
  );
}

function Facet({ search, name, results }: Searching & { name: string; results: Results }): JSX.Element {
  const links = (results.facets[name] ?? []).map(({ value, count }) => (
    <a href={linkWith(search, name, value)} rel="nofollow">
      {describeValue(name, value)} <span>{formatNumber(count) + (results.total_is_exact ? "" : "+")}</span>
    </a>
  ));
  return (
    <section class="facet">
      <h2 class="eyebrow">{labelOf(name)}</h2>
      {links.slice(0, VALUES_IN_VIEW)}
      {links.length > VALUES_IN_VIEW && (
        <details>
          <summary>{links.length - VALUES_IN_VIEW} more</summary>
          {links.slice(VALUES_IN_VIEW)}
        </details>
      )}
    </section>
  );
}

/** Folded on a phone. The stylesheet holds it open on a wide screen. */
export function Filters({ search, results }: Searching & { results: Results | undefined }): JSX.Element {
  const narrowing = Object.entries(results?.facets ?? {}).filter(([, values]) =>
    values.some(({ count }) => count !== results?.total),
  );
  return (
    <details class="filters">
      <summary>Filters</summary>
      <div class="stack">
        <PriceRange search={search} />
        {results && narrowing.map(([name]) => <Facet search={search} name={name} results={results} />)}
      </div>
    </details>
  );
}
