import { currencyMeant } from "../../../core/text/currencies.ts";
import { isYear, limitsOf, type NumberAttribute } from "../../categories/definition.ts";
import { phrasebookOf } from "../../categories/phrases.ts";
import type { Category } from "../../categories/registry.ts";
import { parameterFor } from "../../indexing/fields.ts";
import { convertMeasure } from "../../text/measures.ts";
import { singularOf } from "../../text/words.ts";
import type { Bound } from "./bounds.ts";
import { isPlain, type Meaning, merged, type Part, replaceRuns, toParts } from "./parts.ts";

export interface LimitSetting {
  /** The categories that the request may be about. */
  readonly candidates: readonly Category[];
  readonly localCurrency: string;
  readonly thisYear: number;
}

interface Target {
  readonly category: Category;
  readonly name: string;
  readonly attribute: NumberAttribute;
}

function numberAttributes(categories: readonly Category[]): Target[] {
  return categories.flatMap((category) =>
    Object.entries(category.attributes).flatMap(([name, attribute]) =>
      attribute.type === "number" ? [{ category, name, attribute }] : [],
    ),
  );
}

function isNounOf({ category, name }: Target, part: Part | undefined): boolean {
  return part?.kind === "word" && Boolean(phrasebookOf(category).nouns.get(part.key)?.includes(name));
}

/** The bound's number in the attribute's unit, or undefined if the bound cannot be about it. */
function valueFor(target: Target, bound: Bound, value: number, before: Part | undefined): number | undefined {
  const { name, attribute } = target;
  if (bound.of === "year") return isYear(name) ? value : undefined;
  const noun = name.split("_").findLast((word) => word !== attribute.unit?.toLowerCase());
  const isNamed = noun === before?.key || (before?.key === "size" && isNounOf(target, before));
  if (bound.of === "number" || bound.of === "size") return isNamed ? value : undefined;
  const unit = bound.unit ?? "";
  const counts = [attribute.unit ?? "", noun ?? ""].map((word) => singularOf(word.toLowerCase()));
  return counts.includes(singularOf(unit)) ? value : convertMeasure(value, unit, attribute.unit);
}

/** `under 5 years old` is a limit on the year. */
function asYears(bound: Bound, thisYear: number): Bound {
  if (!/^years? old$/.test(bound.unit ?? "")) return bound;
  const [max, min] = [bound.min, bound.max].map((age) => (age === undefined ? undefined : thisYear - age));
  return { ...bound, of: "year", min, max };
}

/** No watch is 200 m across. */
function isPlausible(target: Target, bound: Bound, before: Part | undefined): boolean {
  const { min, max } = limitsOf(target.attribute);
  const values = [bound.min ?? [], bound.max ?? []]
    .flat()
    .map((each) => valueFor(target, bound, each, before));
  return values.every((value) => value !== undefined) && values.some((value) => value >= min && value <= max);
}

function attributeFilter(target: Target, bound: Bound, before: Part | undefined): Meaning {
  const limits = (["min", "max"] as const).flatMap((end) => {
    const value = bound[end] === undefined ? undefined : valueFor(target, bound, bound[end], before);
    const rounded = Number(value?.toFixed(limitsOf(target.attribute).decimals + 1));
    return value === undefined ? [] : [[parameterFor(target.category.key, target.name, end), rounded]];
  });
  return { kind: "filter", parameters: Object.fromEntries(limits), category: target.category };
}

function priceFilter(bound: Bound, { localCurrency, candidates }: LimitSetting): Meaning {
  const { min, max, currencyName } = bound;
  const price_currency = currencyName && currencyMeant(currencyName, [localCurrency]);
  const given = Object.entries({ price_min: min, price_max: max, price_currency });
  const size = numberAttributes(candidates).find(
    ({ attribute }) => bound.of === "number" && attribute.unit && Number(max ?? min) <= (attribute.max ?? 0),
  );
  return {
    kind: "filter",
    parameters: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    caveat: size && `as a price. For a size, add "${size.attribute.unit}"`,
  };
}

/** `size 54` and `size 54 to 56` have no word that makes a bound of them, but for the attribute's own. */
function withNamedNumbers(parts: readonly Part[], targets: readonly Target[]): Part[] {
  return replaceRuns(parts, (start) => {
    if (!targets.some((target) => isNounOf(target, parts[start - 1]))) return undefined;
    const plain = parts.slice(start, start + 3).map((part) => (isPlain(part) ? part.text : "|"));
    const [whole, low, high = low] =
      /^(\d{1,4}(?:\.\d)?)(?:(?:-| to | bis )(\d{1,4}(?:\.\d)?))?(?= |$)/.exec(plain.join(" ")) ?? [];
    const bound: Bound = {
      start: 0,
      end: 0,
      of: "size",
      min: Number(low),
      max: Number(high),
      isDoubtful: true,
    };
    return whole ? { end: start + whole.split(" ").length, value: { kind: "bound", bound } } : undefined;
  });
}

/** Makes each bound a filter on the price or on the one attribute that it can be about. */
export function readLimits(given: readonly Part[], setting: LimitSetting): Part[] {
  const { candidates, thisYear } = setting;
  const parts = withNamedNumbers(given, numberAttributes(candidates));
  const read: Part[] = [];
  let taken: Part | undefined;
  for (const [place, part] of parts.entries()) {
    if (part.kind !== "bound") {
      if (part !== taken) read.push(part);
      continue;
    }
    const bound = asYears(part.bound, thisYear);
    const [before, after] = [read.at(-1), parts[place + 1]];
    const able =
      bound.of === "price"
        ? []
        : numberAttributes(candidates).filter((each) => isPlausible(each, bound, before));
    const named = able.filter((each) => isNounOf(each, before) || isNounOf(each, after));
    const [target, second] = named.length > 0 ? named : able;
    if (bound.isDenied) read.push(merged([part], { kind: "skipped" }));
    else if (target && !second) {
      const nouns: Part[] = [];
      while (isNounOf(target, read.at(-1))) nouns.unshift(...read.splice(-1));
      taken = isNounOf(target, after) ? after : undefined;
      read.push(merged([...nouns, part, ...(taken ? [taken] : [])], attributeFilter(target, bound, before)));
    } else if (bound.of === "price" || bound.of === "number" || (bound.currencyName && able.length === 0)) {
      read.push(merged([part], priceFilter(bound, setting)));
    } else read.push(...(bound.isDoubtful ? toParts(part.text) : [merged([part], { kind: "skipped" })]));
  }
  return read;
}
