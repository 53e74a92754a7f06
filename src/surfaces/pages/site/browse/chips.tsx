import type { JSX } from "hono/jsx/jsx-runtime";
import { acceptedFor } from "../../../../market/categories/attributes.ts";
import { attributeParameter } from "../../../../market/indexing/fields.ts";
import { useVisit } from "../../visit.ts";
import { BROWSE_PATH, browseLink, hasPriceBound, replacing, without } from "../search.ts";
import { definitionOf, describePrice, describeValue, labelOf } from "../wording.ts";
import { areFiltersOpen, keepingOpen } from "./filters.tsx";
import type { Browsing } from "./find.ts";

/** One thing that the search asks for. */
export interface Chip {
  readonly parameter: string;
  readonly words: string;
  /** The search without it. */
  readonly rest: URLSearchParams;
}

/** `gold` is applied as five values. They are one wish, so they are one chip, named for the first. */
function wishesIn(parameter: string, values: readonly string[], { categories }: Browsing): string[][] {
  const definition = definitionOf(categories, attributeParameter(parameter)?.attribute ?? "");
  const groups = [...new Set(values)].map((value) => {
    const accepted = definition?.type === "choice" ? acceptedFor(value, definition) : [];
    return accepted.length > 1 && accepted.every((each) => values.includes(each)) ? accepted : [value];
  });
  const isWithin = (group: string[], wider: string[]): boolean =>
    wider.length > group.length && group.every((value) => wider.includes(value));
  return groups.filter((group) => !groups.some((wider) => isWithin(group, wider)));
}

function wordsFor(parameter: string, value: string, { categories, currency }: Browsing): string {
  const label = labelOf(parameter, categories);
  if (parameter === "literal") return label;
  if (parameter === "exclude") return `${label}: ${value.replaceAll("-", " ")}`;
  if (parameter.startsWith("price_") && /^\d+(\.\d{1,6})?$/.test(value))
    return `${label}: ${describePrice({ amount: value, currency })}`;
  return `${label}: ${describeValue(parameter, value, categories)}`;
}

export function chipsOf(browsing: Browsing): Chip[] {
  const { search } = browsing;
  const isShown = (parameter: string): boolean => {
    if (parameter === "literal") return search.has("q") && search.get(parameter) !== "false";
    // A budget's own chip shows its currency, and would be another budget without it.
    return parameter === "price_currency" ? !hasPriceBound(search) : parameter !== "sort";
  };
  return [...new Set(search.keys())].filter(isShown).flatMap((parameter) => {
    const isJoined = parameter === "exclude";
    const given = search.getAll(parameter);
    const values = isJoined ? given.flatMap((text) => text.match(/[^\s,]+/g) ?? []) : given;
    return wishesIn(parameter, values, browsing).map((wish) => {
      const others = values.filter((value) => !wish.includes(value));
      const kept = isJoined && others.length > 0 ? [others.join(" ")] : others;
      return {
        parameter,
        words: wordsFor(parameter, String(wish[0]), browsing),
        rest: replacing(parameter === "q" ? without(search, "literal") : search, parameter, ...kept),
      };
    });
  });
}

export function Chips({
  asked,
  browsing,
}: {
  asked: URLSearchParams;
  browsing: Browsing;
}): JSX.Element | null {
  const visit = useVisit();
  // The usual currency is no choice to undo, though the filters' form always sends it.
  const isUsual = browsing.currency === visit.config.defaultCurrency;
  const chips = chipsOf(browsing).filter(({ parameter }) => parameter !== "price_currency" || !isUsual);
  if (chips.length === 0) return null;
  const wasRead = [...without(browsing.search, "q", "literal", "price_currency")].some(
    ([name, value]) => asked.get(name) === null || (name === "exclude" && asked.get(name) !== value),
  );
  return (
    <nav class="row chosen" aria-label="Your search">
      {chips.map(({ words, rest }) => (
        <a
          class="chip"
          href={browseLink(areFiltersOpen(visit) ? keepingOpen(rest) : rest)}
          rel="nofollow"
          aria-label={`Remove ${words}`}
        >
          {words} <span aria-hidden="true">×</span>
        </a>
      ))}
      {chips.length > 1 && <a href={BROWSE_PATH}>Clear all</a>}
      {wasRead && (
        <a href={browseLink(replacing(asked, "literal", "true"))} rel="nofollow">
          Use my exact words
        </a>
      )}
    </nav>
  );
}
