import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { toMatch } from "../indexing/expression.ts";
import { BY_TIME, listedMatching } from "../indexing/indexes.ts";
import { countedTo, readCounts } from "./count.ts";
import { fromCursor, type Place } from "./cursor.ts";
import { lastMarket, type Market, readMarket, textsOf } from "./market.ts";
import { nearRanges, readNear } from "./near.ts";
import { readPage } from "./page.ts";
import { type Plan, planSearch, type Queries, type SearchOptions, settingOf } from "./plan.ts";
import { type Found, type Results, toResults } from "./results.ts";
import type { Search } from "./schemas.ts";

/** A longer request is seldom guessed right, and costs more to plan twice than a round trip does. */
const MAX_GUESSED_CHARACTERS = 200;

async function runQueries(
  context: QueryContext<unknown>,
  queries: Queries,
  place: Place | undefined,
  limit: number,
): Promise<Found> {
  const { ordering, counting, leftOut } = queries;
  const [page, counts, others] = await Promise.all([
    readPage(context, ordering, place, limit),
    ordering.isCounted && !place ? undefined : readCounts(context, counting),
    leftOut ? context.db.all(sql`select 1 ${listedMatching(BY_TIME, toMatch(leftOut))} limit 1`) : [],
  ]);
  return { page, counts: counts ?? countedTo(page.matches[0]?.total ?? 0), hasLeftOut: others.length > 0 };
}

/** A refusal may rest on a definition that has changed since, so only a fresh plan may give one. */
function guess(plan: (market: Market) => Plan): Plan | undefined {
  const market = lastMarket();
  try {
    return market && plan(market);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/**
 * What a request means depends on the definitions, the rates and the words of listed offers. The first round trip
 * reads those, and also runs the search as this isolate's memory of them would have it. A second is needed only if
 * that guess was wrong, or for near matches.
 */
export async function findOffers(
  context: QueryContext<unknown>,
  { cursor, limit, ...search }: Search,
  options: SearchOptions = {},
): Promise<Results> {
  const { facets: _facets, ...criteria } = search;
  const identity = { ...criteria, sort: criteria.sort ?? "relevance", background: options.background };
  const { place, corrections } =
    cursor === undefined ? { place: undefined, corrections: undefined } : fromCursor(identity, cursor);
  const planFor = (market: Market): Plan =>
    planSearch(search, settingOf(context, market, { ...options, corrections }), options);

  const texts = textsOf(criteria, options.background);
  const guessed = texts.join("").length <= MAX_GUESSED_CHARACTERS ? guess(planFor) : undefined;
  const [market, early] = await Promise.all([
    readMarket(context, texts),
    guessed && runQueries(context, guessed.queries, place, limit),
  ]);

  const plan = planFor(market);
  const kept = JSON.stringify(plan.queries) === JSON.stringify(guessed?.queries) ? early : undefined;
  const { text } = plan.compiled;
  const mayHaveRoom = text && plan.ranking && !place && (kept?.page.matches.length ?? 0) < limit;
  const ranges = mayHaveRoom ? nearRanges(plan.compiled, text) : [];
  const [found, near] = await Promise.all([
    kept ?? runQueries(context, plan.queries, place, limit),
    ranges.length > 0
      ? readNear(context, kept ? undefined : plan.queries.ordering.every, ranges, limit, options)
      : [],
  ]);
  return toResults(context, { search: { ...search, limit }, identity, place, market, plan }, found, near);
}
