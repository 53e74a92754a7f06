import type { JSX } from "hono/jsx/jsx-runtime";
import { limitsOf } from "../../../../market/categories/definition.ts";
import { parameterFor } from "../../../../market/indexing/fields.ts";
import { formatNumber } from "../../kit/format.ts";
import { type Output, useVisit, type Visit } from "../../visit.ts";
import { BROWSE_PATH, browseLink, replacing, valueIn, without } from "../search.ts";
import { Kept } from "../search-box.tsx";
import { attributeLabel, countOffers, describeCurrency, describeValue, labelOf } from "../wording.ts";
import type { Browsing, Results } from "./find.ts";

export type Rates = Output<"getCurrencyRates">;

/** In the address while the visitor is using the filters, since each use loads the page anew. */
export const FILTERS_PARAMETER = "filters";

const VALUES_IN_VIEW = 6;

export function areFiltersOpen(visit: Visit): boolean {
  return visit.parameter(FILTERS_PARAMETER) !== undefined;
}

export function keepingOpen(search: URLSearchParams): URLSearchParams {
  return replacing(search, FILTERS_PARAMETER, "open");
}

interface Range {
  readonly title: string;
  readonly parameters: readonly [from: string, upTo: string];
  /** Whether it can be below zero. */
  readonly isSigned?: boolean;
}

function rangesOf(category: Browsing["category"]): Range[] {
  return Object.entries(category?.attributes ?? {}).flatMap(([name, definition]) => {
    if (!category || definition.type !== "number") return [];
    const label = attributeLabel(name, definition);
    return {
      title: definition.unit ? `${label} (${definition.unit})` : label,
      parameters: [parameterFor(category.slug, name, "min"), parameterFor(category.slug, name, "max")],
      isSigned: limitsOf(definition).min < 0,
    };
  });
}

function Bounds({ range, browsing }: { range: Range; browsing: Browsing }): JSX.Element {
  return (
    <fieldset class="range">
      <legend class="eyebrow">{range.title}</legend>
      {range.parameters.map((name, end) => (
        <input
          type="number"
          min={range.isSigned ? undefined : "0"}
          step="any"
          name={name}
          value={valueIn(browsing.search, name) ?? ""}
          placeholder={end === 0 ? "From" : "Up to"}
          aria-label={labelOf(name, browsing.categories)}
        />
      ))}
    </fieldset>
  );
}

function CurrencyChoice({ chosen, rates }: { chosen: string; rates: Rates }): JSX.Element {
  const fresh = [rates, ...rates.others].filter(({ is_stale }) => !is_stale);
  const converted = fresh.flatMap((set) => (set.base ? [set.base, ...Object.keys(set.rates)] : []));
  const codes = new Set([useVisit().config.defaultCurrency, chosen, ...converted].sort());
  return (
    <div class="field">
      <label class="eyebrow" for="price_currency">
        {labelOf("price_currency")}
      </label>
      <select id="price_currency" name="price_currency">
        {[...codes].map((code) => (
          <option value={code} selected={code === chosen}>
            {describeCurrency(code)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** One form for all that is typed or picked, so that applying one range does not lose another. */
function Ranges({ browsing, rates }: { browsing: Browsing; rates: Rates }): JSX.Element {
  const ranges: Range[] = [
    { title: "Price", parameters: ["price_min", "price_max"] },
    ...rangesOf(browsing.category),
  ];
  // A number field would empty a bound such as `21in`, so that one stays as it was given.
  const editable = ranges
    .flatMap(({ parameters }) => parameters)
    .filter(
      (name) => name.startsWith("price_") || !Number.isNaN(Number(valueIn(browsing.search, name) ?? 0)),
    );
  return (
    <form class="ranges" action={BROWSE_PATH}>
      <CurrencyChoice chosen={browsing.currency} rates={rates} />
      {ranges.map((range) => (
        <Bounds range={range} browsing={browsing} />
      ))}
      <Kept search={keepingOpen(without(browsing.search, "price_currency", ...editable))} />
      <button type="submit" class="quiet">
        Apply
      </button>
    </form>
  );
}

function Facet({
  name,
  browsing,
  results,
}: {
  name: string;
  browsing: Browsing;
  results: Results;
}): JSX.Element {
  const { search, categories } = browsing;
  const links = (results.facets[name] ?? []).map(({ value, count }) => (
    <a href={browseLink(keepingOpen(replacing(search, name, value)))} rel="nofollow">
      {describeValue(name, value, categories)}{" "}
      <span>{(results.total_is_exact ? "" : "≈ ") + formatNumber(count)}</span>
    </a>
  ));
  return (
    <section class="facet">
      <h2 class="eyebrow">{labelOf(name, categories)}</h2>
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

interface FiltersProps {
  readonly browsing: Browsing;
  readonly rates: Rates;
  readonly results: Results | undefined;
}

/** Folded on a phone until it is used. The stylesheet holds it open on a wide screen. */
export function Filters({ browsing, rates, results }: FiltersProps): JSX.Element {
  const visit = useVisit();
  const narrowing = Object.entries(results?.facets ?? {}).filter(
    ([name, values]) =>
      valueIn(browsing.search, name) === undefined && values.some(({ count }) => count !== results?.total),
  );
  const counted = results?.total_is_exact && results.total > 0 ? countOffers(results.total) : "the results";
  return (
    <details class="filters" open={areFiltersOpen(visit)}>
      <summary>Filters</summary>
      <div class="stack">
        <Ranges browsing={browsing} rates={rates} />
        {results && narrowing.map(([name]) => <Facet name={name} browsing={browsing} results={results} />)}
        <a class="button to-results" href={`${visit.link({ [FILTERS_PARAMETER]: undefined })}#results`}>
          Show {counted}
        </a>
      </div>
    </details>
  );
}
