import { type SQL, sql } from "drizzle-orm";
import { invalid } from "../../core/problems/problem.ts";
import { allOf, anyOf, chunkExpression, quoted, tokensIn, without } from "./expression.ts";
import { currencyFilter, narrowestFilter, plainFilters, priceFilter } from "./filters.ts";
import { BY_PRICE, BY_TIME } from "./indexes.ts";
import type { Stretch } from "./page.ts";
import { readQuery } from "./query.ts";
import type { Criteria, Notice } from "./schemas.ts";
import { EVERY_OFFER, NO_OFFER, UNPRICED } from "./tags.ts";
import { chunksOf } from "./text.ts";
import { type Tiers, tiersOf } from "./tiers.ts";

export interface SearchPlan<Match extends string | SQL = string | SQL> {
  /** The results, in order. No offer is in two of them. */
  readonly stretches: readonly Stretch[];
  /** Every result, for counting. */
  readonly everyMatch: Match;
  /** Nothing but `category` narrows the search, and perhaps a price sort's currency, so the counters hold its counts. */
  readonly isWholeCategory: boolean;
  /** When prices are compared: their currency, and what would match whatever the price. */
  readonly comparison?: { readonly currency: string; readonly atAnyPrice: Match };
  /** Every result holds one of these tokens. */
  readonly anchors: readonly string[];
  readonly notices: readonly Notice[];
}

/** Index expressions, for a caller that needs more than a search's parameters can say. */
export interface Extra {
  readonly required?: readonly string[];
  readonly excluded?: readonly string[];
  /** At most four tiers, best first, for the relevance order of a search with no text. */
  readonly ranked?: readonly string[];
  /** Another reading of the search's text. */
  readonly tiers?: Tiers;
}

function currencyToCompare(search: Criteria, defaultCurrency: string): string | undefined {
  if (search.price_min === undefined && search.price_max === undefined && !search.sort.startsWith("price")) {
    return undefined;
  }
  if (new Set(search.currency).size > 1) {
    throw invalid({
      path: "currency",
      message: "Prices in different currencies are never compared. Give one.",
    });
  }
  return search.currency?.[0] ?? defaultCurrency;
}

export function planSearch(search: Criteria, defaultCurrency: string, extra: Extra = {}): SearchPlan<string> {
  const { chunks, notices } = readQuery(search.q);
  const tiers = extra.tiers ?? (chunks.length > 0 ? tiersOf(chunks) : undefined);
  const text = tiers ? [tiers.every] : [];
  const filters = [...plainFilters(search), ...(extra.required ?? [])];
  const excluded = [
    ...chunksOf(search.exclude ?? "").map((chunk) => chunkExpression(chunk)),
    ...(extra.excluded ?? []),
  ];
  const narrow = (...conditions: string[]): string => {
    const required = [...conditions, ...filters];
    return without(required.length > 0 ? allOf(required) : quoted(EVERY_OFFER), excluded);
  };

  const currency = currencyToCompare(search, defaultCurrency);
  const range = currency ? priceFilter(search, currency) : [];
  const priced = [...currencyFilter(currency ? [currency] : search.currency), ...range];
  const isSortedByPrice = search.sort.startsWith("price");
  const endsWithUnpriced = isSortedByPrice && range.length === 0;

  function stretches(): Stretch[] {
    if (isSortedByPrice) {
      const sorted = {
        index: BY_PRICE,
        isRising: search.sort === "price_asc",
        match: narrow(...text, ...priced),
      };
      return endsWithUnpriced
        ? [sorted, { index: BY_TIME, match: narrow(...text, quoted(UNPRICED)) }]
        : [sorted];
    }
    const ranked = search.sort === "newest" ? [] : (tiers?.ranked ?? extra.ranked ?? []);
    // Whatever matches and is in no tier comes last.
    return [...ranked.map((tier) => [tier]), text].map((conditions, rank) => ({
      index: BY_TIME,
      match: without(narrow(...conditions, ...priced), ranked.slice(0, rank)),
    }));
  }

  const assumed = {
    code: "currency_assumed",
    message: `Prices were compared in ${currency}. Set currency to change that.`,
  };
  return {
    stretches: stretches(),
    everyMatch: narrow(...text, ...(endsWithUnpriced ? [anyOf([...priced, quoted(UNPRICED)])] : priced)),
    isWholeCategory:
      [...text, ...filters, ...excluded, ...(endsWithUnpriced ? [] : priced)].length ===
      (search.category ? 1 : 0),
    comparison: currency ? { currency, atAnyPrice: narrow(...text) } : undefined,
    anchors: tokensIn(text[0] ?? narrowestFilter(search) ?? quoted(EVERY_OFFER)),
    notices: currency && !search.currency ? [...notices, assumed] : notices,
  };
}

/** The same plan, which matches nothing, and so costs nothing, unless the condition holds. */
export function onlyIf(condition: SQL, plan: SearchPlan): SearchPlan {
  const gated = (match: string | SQL): SQL =>
    sql`(case when ${condition} then ${match} else ${quoted(NO_OFFER)} end)`;
  return {
    ...plan,
    stretches: plan.stretches.map((stretch) => ({ ...stretch, match: gated(stretch.match) })),
    everyMatch: gated(plan.everyMatch),
    comparison: plan.comparison && { ...plan.comparison, atAnyPrice: gated(plan.comparison.atAnyPrice) },
  };
}
