import { sql } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { type Categories, lastCategories, selectCategories } from "../categories/registry.ts";
import { reindexQueue } from "../categories/tables.ts";
import { storedRates } from "../currencies/rates.ts";
import type { RateSet } from "../currencies/tables.ts";
import { offerCounts } from "../indexing/tables.ts";
import { indexedSecond } from "../indexing/tags.ts";
import { hasSaleEnded } from "../offers/sale.ts";
import { offers } from "../offers/tables.ts";
import { isOverdue, leavingSellers } from "../offers/visibility.ts";
import { type Lexicon, lastLexicon, selectLexicon } from "./lexicon.ts";
import { MAX_QUERY_CHARACTERS } from "./reading/understand.ts";
import type { Criteria } from "./schemas.ts";

/** What must be known of the market to read a request. */
export interface Market {
  readonly categories: Categories;
  readonly lexicon: Lexicon;
  readonly rates: readonly RateSet[];
  /** Those that listed offers are priced in. */
  readonly currencies: readonly string[];
  /** An indexed second before which no offer is waiting for cron to expire it. Undefined if none is. */
  readonly overdueSince: number | undefined;
  /** The same, for offers that cron has yet to give their regular price. */
  readonly saleEndedSince: number | undefined;
  /** Whether any offer is wholly held, and the same second for holds that cron has yet to end. */
  readonly isHolding: boolean;
  readonly lapsedSince: number | undefined;
  /** Many listed offers are not public: they are overdue, or their seller is suspended. */
  readonly hasManyHidden: boolean;
  readonly isReindexing: boolean;
}

/** About as many as cron leaves unmarked in its usual minute. */
const FEW_OVERDUE = sql.raw("25");
/** Rounded, so that it seldom changes from one search to the next. */
const OVERDUE_STEP_SECONDS = 100;

/** Steps from one currency to the next, so that the number of categories does not add to the rows read. */
const currenciesInUse = sql`(
  with recursive used(key) as (
    select '' union all
    select (select min(key) from ${offerCounts} indexed by offer_counts_currencies where facet = 'currency' and key > used.key) from used where key is not null)
  select json_group_array(upper(key)) from used where key > '')`;

let lastRead: Omit<Market, "categories" | "lexicon"> | undefined;

/** The market as this isolate last read it, which is usually still so. */
export function lastMarket(): Market | undefined {
  const categories = lastCategories();
  return lastRead && categories && { ...lastRead, categories, lexicon: lastLexicon };
}

/** The texts whose words the lexicon must cover. */
export function textsOf({ q = "", exclude = "", prefer = [] }: Criteria, background = ""): string[] {
  const words = `${q} ${background}`.slice(0, MAX_QUERY_CHARACTERS);
  return [`${words} ${exclude.replaceAll("-", " ")}`, prefer.join(" ").slice(0, MAX_QUERY_CHARACTERS)];
}

function roundedSecond(instant: string | undefined): number | undefined {
  const second = instant ? indexedSecond(instant) : undefined;
  return second && second - (second % OVERDUE_STEP_SECONDS);
}

/** One statement. The lexicon covers the words of `texts`. */
export async function readMarket(
  { db, now }: Pick<QueryContext<unknown>, "db" | "now">,
  texts: readonly string[],
): Promise<Market> {
  const [categories, lexicon] = [selectCategories(), selectLexicon(texts)];
  const [row] = await db.all<Record<string, string>>(sql`select
    ${categories.column} as categories, ${lexicon.column} as lexicon, ${storedRates} as rates, ${currenciesInUse} as currencies,
    (select min(${offers.expires_at}) from ${offers} where ${isOverdue(now)}) as since,
    (select min(${offers.sale_ends_at}) from ${offers} where ${hasSaleEnded(now)}) as sale_ended,
    (select min(${offers.held_until}) from ${offers} where ${offers.held_until} is not null) as held_until,
    exists (select 1 from ${offers} where ${isOverdue(now)} limit 1 offset ${FEW_OVERDUE}) or exists (${leavingSellers}) as hidden,
    exists (select 1 from ${reindexQueue}) as reindexing`);
  lastRead = {
    rates: JSON.parse(String(row?.rates)),
    currencies: JSON.parse(String(row?.currencies)),
    overdueSince: roundedSecond(row?.since),
    saleEndedSince: roundedSecond(row?.sale_ended),
    isHolding: Boolean(row?.held_until),
    lapsedSince: roundedSecond(String(row?.held_until) <= now ? row?.held_until : undefined),
    hasManyHidden: Boolean(row?.hidden),
    isReindexing: Boolean(row?.reindexing),
  };
  return {
    ...lastRead,
    categories: categories.read(row?.categories ?? null),
    lexicon: lexicon.read(String(row?.lexicon)),
  };
}
