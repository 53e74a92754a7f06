import type { z } from "zod";
import { formatAmount } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { converted } from "../currencies/rates.ts";
import type { SearchDocument } from "../offers/tables.ts";
import { summaryView } from "../offers/views.ts";
import type { Compiled } from "./compile.ts";
import { type Place, toCursor } from "./cursor.ts";
import { type Counts, facetsView } from "./facets.ts";
import { searchUrlsBy } from "./links.ts";
import type { Market } from "./market.ts";
import { missingFrom } from "./near.ts";
import {
  noticesOfCorrections,
  noticesOfPrices,
  noticesOfUnconverted,
  noticesOfWords,
  REINDEXING,
  shortfallsOf,
} from "./notices.ts";
import { arrangePage, type PageRows } from "./page.ts";
import type { Plan } from "./plan.ts";
import { decisiveTests } from "./preferences.ts";
import { preferenceSignals, type Ranking, scoreOf } from "./ranking.ts";
import { documentIn, offerIn, type Row } from "./rows.ts";
import type { Criteria, foundOffer, Search, searchResults } from "./schemas.ts";

export interface Found {
  readonly page: PageRows;
  readonly counts: Counts;
  readonly hasLeftOut: boolean;
}

interface Request {
  readonly search: Omit<Search, "cursor">;
  /** What a cursor belongs to. */
  readonly identity: object;
  readonly place: Place | undefined;
  readonly market: Market;
  readonly plan: Plan;
}

/** The output schema leaves out what a surface does not show. */
export interface Hit extends z.infer<typeof foundOffer> {
  readonly offer: ReturnType<typeof offerIn>;
  /** Empty unless the search has words, or documents were asked for. */
  readonly document: SearchDocument;
}

export interface Results extends Omit<z.infer<typeof searchResults>, "items" | "near_matches"> {
  readonly items: Hit[];
  readonly near_matches: (Hit & { missing: string[] })[];
  readonly plan: Plan;
}

export function withoutUndefined(criteria: Criteria): Record<string, unknown> {
  return Object.fromEntries(Object.entries(criteria).filter(([, value]) => value !== undefined));
}

function convertedPrice({ price_minor, currency }: Row, shown: Compiled["shown"]): Hit["converted_price"] {
  const conversion = shown?.convert(currency ?? "");
  if (!shown || !conversion?.date || price_minor === null) return undefined;
  const amount = formatAmount({ minor: converted(price_minor, conversion), currency: shown.currency });
  return { amount, currency: shown.currency, rate_date: conversion.date };
}

export function toResults(
  { config: { origin } }: QueryContext<unknown>,
  request: Request,
  found: Found,
  near: readonly Row[],
): Results {
  const { search, identity, place, market, plan } = request;
  const { compiled, ranking, criteria } = plan;
  const { text } = compiled;
  const documents = new Map<Row, SearchDocument>();
  const documentOf = (row: Row): SearchDocument =>
    documents.get(row) ?? (documents.set(row, documentIn(row)).get(row) as SearchDocument);
  const bestFirst = (rows: readonly Row[], signals: Ranking["signals"]): Row[] =>
    rows
      .map((row) => ({ row, score: text ? scoreOf(documentOf(row), text, signals) : 0 }))
      .sort(
        (left, right) =>
          right.score - left.score || Number(BigInt(right.row.position) - BigInt(left.row.position)),
      )
      .map(({ row }) => row);
  const toHits = (rows: readonly Row[]): Hit[] =>
    rows.map((row) => {
      const offer = offerIn(row);
      return {
        ...summaryView(offer, origin),
        converted_price: convertedPrice(row, compiled.shown),
        offer,
        document: documentOf(row),
      };
    });

  const preferred = preferenceSignals(decisiveTests(plan.preferences));
  const rank =
    ranking && ((rows: readonly Row[]): Row[] => bestFirst(rows, [...preferred, ...ranking.signals]));
  const { rows, next } = arrangePage(found.page, place, search.limit, rank);
  const items = toHits(rows);
  const others = near.filter(({ seq }) => !rows.some((row) => row.seq === seq));
  const nearest = toHits(bestFirst(others, ranking?.mildSignals ?? []).slice(0, search.limit - rows.length));
  const near_matches = nearest.map((hit) => ({
    ...hit,
    missing: text ? missingFrom(hit.document, text) : [],
  }));

  const { facets, notices } = facetsView(plan.queries.counting.facets, found.counts, (name) =>
    searchUrlsBy(origin, { ...criteria, facets: search.facets, limit: search.limit }, name),
  );
  const unconverted = [...items, ...nearest].flatMap(({ price }) =>
    price && !compiled.shown?.convert(price.currency) ? [price.currency] : [],
  );
  const terms = [...(text?.terms ?? []), ...compiled.excluded.flatMap((each) => each.terms)];
  const corrections = Object.fromEntries(
    terms.flatMap(({ key, corrections: words }) => (words.length > 0 ? [[key, words]] : [])),
  );
  return {
    items,
    near_matches,
    next_cursor: next ? toCursor(identity, next, corrections) : null,
    total: found.counts.total,
    total_is_exact: found.counts.isExact,
    facets,
    understood: withoutUndefined(criteria),
    notices: [
      ...shortfallsOf(plan),
      ...noticesOfCorrections(corrections),
      ...(text
        ? noticesOfWords(
            text,
            items.map(({ document }) => document),
            items.length === 0 && near_matches.length > 0,
          )
        : []),
      ...noticesOfPrices(plan, found.hasLeftOut, origin),
      ...(criteria.price_currency ? noticesOfUnconverted(unconverted, criteria.price_currency) : []),
      ...notices,
      ...(market.isReindexing ? [REINDEXING] : []),
    ],
    plan,
  };
}
