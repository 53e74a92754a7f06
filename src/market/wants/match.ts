import { eq, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { asJsonArrays } from "../../core/database/bulk.ts";
import type { Job } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { reindexQueue } from "../categories/tables.ts";
import { converterTo } from "../currencies/rates.ts";
import { toMatch } from "../indexing/expression.ts";
import { insertDocuments } from "../indexing/listing.ts";
import { EVERY_OFFER } from "../indexing/tags.ts";
import { offers } from "../offers/tables.ts";
import { isPublic } from "../offers/visibility.ts";
import { type Market, readMarket } from "../search/market.ts";
import { type PriceRange, priceFilter, rangesIn } from "../search/prices.ts";
import { offerChanges, wantAnchors, wantCandidates, wants } from "./tables.ts";

// A round copies some changed offers into a small index of their own, each as it was (an even rowid) and as it is
// (the next odd one), and tries wants against that. The catalog's size does not come into it.

const OFFERS_PER_ROUND = 500;
/** Even if every want matched every offer, a pass would stay well inside a batch's 30 seconds. */
const WANTS_PER_PASS = 500;
/** Enough for an import of 20,000 offers in one run, or for 500 offers against 40,000 wants. */
const MAX_PASSES = 80;

/** A want that more of a round's offers match gets one event for them all. */
const MAX_SINGLE_EVENTS = 5;

const CHANGED = sql.raw("offers_changed");

function startRound(now: Instant): Write[] {
  const taken = sql`(select * from ${offerChanges} order by offer_seq limit ${OFFERS_PER_ROUND})`;
  const versions = sql`
    select offer_seq * 2 as position, earlier_document as document from ${taken} where earlier_document is not null
    union all
    select offer_seq * 2 + 1, ${offers.search_document} from ${taken} cross join ${offers} on ${offers.seq} = offer_seq where ${isPublic(now)}`;
  return [
    guard(sql`not exists (select 1 from ${wantCandidates}) and not exists (select 1 from ${reindexQueue})`),
    sql`insert into ${CHANGED} (${CHANGED}) values ('delete-all')`,
    insertDocuments(CHANGED, versions),
    sql`delete from ${offerChanges} where offer_seq in (select offer_seq from ${taken})`,
    sql`insert or ignore into ${wantCandidates} select want_id from offers_changed_terms cross join ${wantAnchors} on token = term`,
  ];
}

interface Candidate {
  readonly id: string;
  readonly price: PriceRange | null;
}

/** What to add to a want's expression for its price bounds, at today's rates. */
function priceTest(price: PriceRange | null, { currencies, rates }: Market, now: Instant): string {
  if (!price) return "";
  return ` AND ${toMatch(priceFilter(rangesIn(currencies, price, converterTo(price.currency, rates, now))))}`;
}

function tryWants(candidates: readonly Candidate[], market: Market, now: Instant): Write[] {
  return asJsonArrays(candidates.map(({ id, price }) => [id, priceTest(price, market, now)])).flatMap(
    (tried) => {
      const newlyMatching = sql`
      select ${wants.id} as want_id, ${wants.participant_id} as wanter, ${wants.created_at} as wanted_at, ${CHANGED}.rowid / 2 as offer_seq
      from json_each(${tried}) as tried cross join ${wantCandidates} on want_id = tried.value ->> 0
      cross join ${wants} on ${wants.id} = want_id cross join ${CHANGED}
      where ${CHANGED} match '(' || ${wants.expression} || ')' || (tried.value ->> 1)
        and (${wants.expression} <> ${toMatch(EVERY_OFFER)} or ${wants.price} is not null)
      group by 1, 4 having min(${CHANGED}.rowid % 2) = 1`;
      const counted = sql`
      select want_id, wanter, public_id, offer_seq, count(*) over by_want as matches, max(offer_seq) over by_want as newest
      from (${newlyMatching}) cross join ${offers} on ${offers.seq} = offer_seq
      where ${isPublic(now)} and ${offers.updated_at} >= wanted_at window by_want as (partition by want_id)`;
      return [
        emit(now, {
          type: "want.matched",
          to: sql`wanter`,
          data: { want_id: sql`want_id`, public_id: sql`public_id` },
          more: sql`iif(matches > ${MAX_SINGLE_EVENTS}, json_object('count', matches), null)`,
          each: sql`from (${counted}) where matches <= ${MAX_SINGLE_EVENTS} or offer_seq = newest order by want_id, offer_seq`,
        }),
        sql`delete from ${wantCandidates} where want_id in (select value ->> 0 from json_each(${tried}))`,
      ];
    },
  );
}

export const matchWants: Job = {
  name: "matchWants",
  maxPasses: MAX_PASSES,
  async plan(context) {
    const { db, now } = context;
    const [candidates, [waiting], market] = await Promise.all([
      db
        .select({ id: wantCandidates.want_id, price: wants.price })
        .from(wantCandidates)
        .leftJoin(wants, eq(wants.id, wantCandidates.want_id))
        .orderBy(wantCandidates.want_id)
        .limit(WANTS_PER_PASS),
      db.select({ seq: offerChanges.offer_seq }).from(offerChanges).limit(1),
      readMarket(context, []),
    ]);
    if (candidates.length > 0) return tryWants(candidates, market, now);
    // Until both follow the same definitions, a want could miss an offer for good.
    return waiting && !market.isReindexing ? startRound(now) : [];
  },
};
