import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { anyOfferMatches, examineText } from "./clues.ts";
import { fallbacksFor, MAX_FALLBACK_CHUNKS, type Reading } from "./fallback.ts";
import { type Ordering, orderIn } from "./page.ts";
import { type Extra, onlyIf, planSearch, type SearchPlan } from "./plan.ts";
import { readQuery } from "./query.ts";
import { type Results, readResults } from "./results.ts";
import type { Notice, Search } from "./schemas.ts";
import { tiersOf, wideningsOf } from "./tiers.ts";

function withNotices(results: Results, notices: readonly Notice[]): Results {
  return { ...results, notices: [...notices, ...results.notices] };
}

/** Both readings go in one round trip. SQL runs the second only if the first matches nothing. */
async function readFallbacks(
  context: QueryContext<unknown>,
  [first, second]: readonly Reading[],
  read: (reading: Reading, adapt?: (plan: SearchPlan) => SearchPlan) => Promise<Results>,
): Promise<Results | undefined> {
  if (!first) return undefined;
  const matches = ({ tiers }: Reading) => anyOfferMatches(tiers.every, context.now);
  const [[found], ...results] = await Promise.all([
    context.db.all<{ choice: number | null }>(
      sql`select case when ${matches(first)} then 0 when ${second ? matches(second) : 0} then 1 end as choice`,
    ),
    read(first),
    second && read(second, (plan) => onlyIf(sql`not ${matches(first)}`, plan)),
  ]);
  return results[found?.choice ?? -1];
}

/** The query as written; or, if that matches no offer even before filters, corrected, and then by most of its words. */
export async function findOffers(
  context: QueryContext<unknown>,
  search: Search,
  { withDescriptions, ...extra }: Extra & Pick<Ordering, "withDescriptions"> = {},
): Promise<Results> {
  const { now, config } = context;
  const { chunks } = readQuery(search.q);
  const asWritten = (): Promise<Results> =>
    readResults(context, search, planSearch(search, config.defaultCurrency, extra), {
      name: search.sort,
      withDescriptions,
    });
  if (chunks.length === 0) return asWritten();

  // Later pages keep to the first page's reading, even if offers have come or gone since.
  const fallbackOrder = `${search.sort} fallback`;
  const isFallingBack = search.cursor !== undefined && orderIn(search.cursor) === fallbackOrder;
  const mayFallBack = search.cursor === undefined && chunks.length <= MAX_FALLBACK_CHUNKS;
  const needsClues = mayFallBack
    ? sql`not ${anyOfferMatches(tiersOf(chunks).every, now)}`
    : sql`${Number(isFallingBack)}`;
  const [literal, { notices, clues }] = await Promise.all([
    isFallingBack ? undefined : asWritten(),
    examineText(context, {
      chunks: chunks.slice(0, MAX_FALLBACK_CHUNKS),
      widenings: wideningsOf(chunks),
      needsClues,
    }),
  ]);

  const readings = clues ? fallbacksFor(chunks.slice(0, MAX_FALLBACK_CHUNKS), clues) : [];
  const fallback = await readFallbacks(context, readings, async (reading, adapt = (plan) => plan) => {
    const plan = adapt(planSearch(search, config.defaultCurrency, { ...extra, tiers: reading.tiers }));
    return withNotices(
      await readResults(context, search, plan, { name: fallbackOrder, withDescriptions }),
      reading.notices,
    );
  });
  const nothing: Results = {
    items: [],
    next_cursor: null,
    total: 0,
    total_is_exact: true,
    facets: {},
    notices: [],
  };
  return withNotices(fallback ?? literal ?? nothing, notices);
}
