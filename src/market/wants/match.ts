import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Job } from "../../core/job.ts";
import { emit } from "../../events/emit.ts";
import { offers } from "../offers/tables.ts";
import { isListed, isPublic } from "../offers/visibility.ts";
import { insertDocuments } from "../search/reindex.ts";
import { offerChanges, wantAnchors, wantCandidates, wants } from "./tables.ts";

// A round copies some changed offers into a small index of their own, each as it was (an even rowid) and as it is
// (the next odd one), and tries wants against that. The catalog's size does not come into it.

const OFFERS_PER_ROUND = 500;
/** Even if every want matched every offer, a pass would stay well inside a batch's 30 seconds. */
const WANTS_PER_PASS = 500;
/** Enough for an import of 20,000 offers in one run, or for 500 offers against 20,000 wants. */
const MAX_PASSES = 40;

const CHANGED = sql.raw("offers_changed");

function startRound(): Write[] {
  const taken = sql`(select * from ${offerChanges} order by offer_seq limit ${OFFERS_PER_ROUND})`;
  const versions = sql`
    select offer_seq * 2 as position, earlier_document as document from ${taken} where earlier_document is not null
    union all
    select offer_seq * 2 + 1, ${offers.search_document} from ${taken} cross join ${offers} on ${offers.seq} = offer_seq where ${isListed}`;
  return [
    guard(sql`not exists (select 1 from ${wantCandidates})`),
    sql`insert into ${CHANGED} (${CHANGED}) values ('delete-all')`,
    insertDocuments(CHANGED, versions),
    sql`delete from ${offerChanges} where offer_seq in (select offer_seq from ${taken})`,
    sql`insert or ignore into ${wantCandidates} select want_id from offers_changed_terms cross join ${wantAnchors} on token = term`,
  ];
}

function tryWants(now: Instant): Write[] {
  const next: SQL = sql`select want_id from ${wantCandidates} order by want_id limit ${WANTS_PER_PASS}`;
  const newlyMatching = sql`
    select ${wants.id} as want_id, ${wants.participant_id} as wanter, ${wants.created_at} as wanted_at, ${CHANGED}.rowid / 2 as offer_seq
    from ${wants} cross join ${CHANGED} where ${wants.id} in (${next}) and ${CHANGED} match ${wants.expression}
    group by 1, 4 having min(${CHANGED}.rowid % 2) = 1`;
  return [
    emit(now, {
      type: "want.matched",
      to: sql`wanter`,
      data: { want_id: sql`want_id`, public_id: offers.public_id },
      each: sql`from (${newlyMatching}) cross join ${offers} on ${offers.seq} = offer_seq where ${isPublic(now)} and ${offers.updated_at} >= wanted_at`,
    }),
    sql`delete from ${wantCandidates} where want_id in (${next})`,
  ];
}

export const matchWants: Job = {
  name: "matchWants",
  maxPasses: MAX_PASSES,
  async plan({ db, now }) {
    const [work] = await db.all<{ inRound: number; waiting: number }>(
      sql`select exists (select 1 from ${wantCandidates}) as inRound, exists (select 1 from ${offerChanges}) as waiting`,
    );
    if (work?.inRound) return tryWants(now);
    return work?.waiting ? [...startRound(), ...tryWants(now)] : [];
  },
};
