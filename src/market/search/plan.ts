import type { QueryContext } from "../../core/operation.ts";
import { allOf, anyOf, costOf, type Expression, without } from "../indexing/expression.ts";
import { expiredBy, heldAt, saleEndedBy } from "../indexing/indexes.ts";
import { UNPRICED } from "../indexing/tags.ts";
import { type Compiled, compile, narrowed, type Setting, textConditions } from "./compile.ts";
import type { Counting } from "./count.ts";
import { facetsAsked } from "./facets.ts";
import { anyValue } from "./filters.ts";
import type { Market } from "./market.ts";
import type { Ordering } from "./page.ts";
import { decisiveTests, type Preference, preferencesOf } from "./preferences.ts";
import { hasPriceBounds, priceFilter } from "./prices.ts";
import { inRanges, type Ranking, rankingOf } from "./ranking.ts";
import { type Understanding, understand } from "./reading/understand.ts";
import type { Extras } from "./rows.ts";
import type { Criteria } from "./schemas.ts";
import type { Corrections } from "./spelling.ts";

/** Look-ups in the index, for all of a search's ranges. One with many conditions gives up its last tiers. */
const MAX_RANKING_COST = 300;

/** What a surface knows of a request beyond its parameters. */
export interface SearchOptions extends Extras {
  /** What a bare amount, or a sign such as `$`, is in. */
  readonly localCurrency?: string;
  /** Words that are brands, whatever is listed. */
  readonly brands?: readonly string[];
  /** More words, whose conditions apply where the search has none of its own, and whose rest is only preferred. */
  readonly background?: string;
  readonly required?: readonly Expression[];
  readonly corrections?: Corrections;
}

/** All that is sent to the database. Two plans that have the same queries have the same rows. */
export interface Queries {
  readonly ordering: Ordering;
  readonly counting: Counting;
  /** Matches that were left out for their currency. */
  readonly leftOut: Expression | undefined;
}

export interface Plan extends Understanding {
  readonly compiled: Compiled;
  readonly preferences: readonly Preference[];
  readonly ranking: Ranking | undefined;
  readonly queries: Queries;
}

export function settingOf(
  { now, config }: Pick<QueryContext<unknown>, "now" | "config">,
  market: Market,
  options: SearchOptions = {},
): Setting {
  const { localCurrency = config.defaultCurrency, brands, corrections } = options;
  return { ...market, now, thisYear: Number.parseInt(now, 10), localCurrency, brands, corrections };
}

function withBackground(own: Understanding, background: string, setting: Setting): Understanding {
  const { q: words, literal, ...given } = own.criteria;
  const more = understand({ ...given, q: background }, { ...setting, hint: words });
  const { q: rest, literal: _, ...criteria } = more.criteria;
  const prefer = words && rest && more.reading?.words ? [...(criteria.prefer ?? []), rest] : criteria.prefer;
  return {
    criteria: { ...criteria, q: words ?? rest, literal, prefer },
    reading: words ? own.reading : more.reading,
    applied: [...own.applied, ...more.applied],
    notices: [...own.notices, ...more.notices],
  };
}

function orderingOf(
  criteria: Criteria,
  compiled: Compiled,
  ranking: Ranking | undefined,
  preferences: readonly Expression[],
): Ordering {
  const { comparison, priced, saleEnded } = compiled;
  const words = textConditions(compiled);
  if (comparison && criteria.sort?.startsWith("price")) {
    const ranges = comparison.ranges.map((range) => {
      const match = narrowed(compiled, [...words, anyValue("currency", [range.currency])]);
      if (!saleEnded) return { ...range, match };
      const repriced = allOf([match, saleEnded, priceFilter([range], "regular_price")]);
      return { ...range, match: without(match, [saleEnded]), repriced };
    });
    const unpriced = hasPriceBounds(criteria) ? [] : [UNPRICED];
    return {
      every: narrowed(compiled, [...words, anyOf([...priced, ...unpriced])]),
      byPrice: { isRising: criteria.sort === "price_asc", ranges },
      byTime: unpriced.map((tag) => narrowed(compiled, [...words, tag])),
    };
  }
  const every = narrowed(compiled, [...words, ...priced]);
  if (criteria.sort === "newest") return { every, byTime: [every] };
  // Overdue offers come and go between pages, whose ranges must stay the same.
  const lasting = narrowed({ ...compiled, expired: undefined }, [...words, ...priced, ...preferences]);
  const room = Math.max(Math.floor(MAX_RANKING_COST / costOf(lasting)) - 1, ranking?.decisiveTiers ?? 0);
  return {
    every,
    byTime: inRanges(every, preferences, ranking?.tiers.slice(0, room) ?? []),
    isScored: ranking !== undefined,
  };
}

function countingOf(
  criteria: Criteria,
  compiled: Compiled,
  every: Expression,
  facets: Counting["facets"],
  setting: Setting,
): Counting {
  const { text, filters, excluded, comparison } = compiled;
  const leftOut = comparison?.leftOut ?? [];
  const isByCurrency = criteria.currency && (!comparison || criteria.price_currency);
  const isNarrowed =
    text ||
    excluded.length > 0 ||
    filters.length > (criteria.category ? 1 : 0) ||
    hasPriceBounds(criteria) ||
    isByCurrency;
  // The counters must subtract each hidden offer, and know nothing of a currency's share in a facet.
  if (isNarrowed || setting.hasManyHidden || (leftOut.length > 0 && facets.length > 0))
    return { every, facets };
  return {
    every,
    facets,
    whole: { categoryKeys: criteria.category?.map((name) => setting.categories.keyOf(name)), leftOut },
  };
}

/** Tests the regular price of the offers that are still indexed at the price of a sale that has ended. */
function afterSales({ comparison }: Compiled, { now, saleEndedSince }: Setting): Partial<Compiled> {
  if (!comparison || saleEndedSince === undefined) return {};
  const saleEnded = saleEndedBy(now, saleEndedSince);
  const others = without(priceFilter(comparison.ranges), [saleEnded]);
  return {
    saleEnded,
    priced: [anyOf([others, allOf([saleEnded, priceFilter(comparison.ranges, "regular_price")])])],
  };
}

/** Offers that are in the index, but not public now. */
function hiddenIn({ now, overdueSince, isHolding, lapsedSince }: Setting): Expression | undefined {
  const hidden = [
    ...(overdueSince === undefined ? [] : [expiredBy(now, overdueSince)]),
    ...(isHolding ? [heldAt(now, lapsedSince)] : []),
  ];
  return hidden.length > 0 ? anyOf(hidden) : undefined;
}

/** Pure, so a plan can be made from what is remembered of the market and made again from what was read. */
export function planSearch(
  { facets, ...given }: Criteria & { facets?: string },
  general: Setting,
  options: SearchOptions = {},
): Plan {
  const own = understand(given, general);
  const understanding = options.background ? withBackground(own, options.background, general) : own;
  const { criteria, reading } = understanding;
  const setting = { ...general, subject: reading?.subject };
  const bare = compile(criteria, setting);
  const compiled = {
    ...bare,
    ...afterSales(bare, setting),
    filters: [...bare.filters, ...(options.required ?? [])],
    expired: hiddenIn(setting),
  };
  const preferences = preferencesOf(criteria, setting);
  const ranking =
    compiled.text && (criteria.sort ?? "relevance") === "relevance"
      ? rankingOf(compiled.text, criteria)
      : undefined;
  const ordering = orderingOf(criteria, compiled, ranking, decisiveTests(preferences));
  const asked = facetsAsked(facets, criteria, setting.categories);
  const leftOut = compiled.comparison?.leftOut ?? [];
  return {
    ...understanding,
    compiled,
    preferences,
    ranking,
    queries: {
      ordering: {
        ...ordering,
        isCounted: ordering.isScored && asked.length === 0,
        withDescriptions: options.withDescriptions,
        withDocuments: options.withDocuments || compiled.text !== undefined,
      },
      counting: countingOf(criteria, compiled, ordering.every, asked, setting),
      leftOut:
        leftOut.length > 0
          ? narrowed(compiled, [...textConditions(compiled), anyValue("currency", leftOut)])
          : undefined,
    },
  };
}
