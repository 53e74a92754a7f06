import type { SQL } from "drizzle-orm";
import { eq, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { sweep } from "../../core/sweep.ts";
import { emit } from "../../events/emit.ts";
import { withdrawPending } from "../contacts/end-many.ts";
import { contactRequests } from "../contacts/tables.ts";
import { reindexing } from "../indexing/listing.ts";
import { offers } from "../offers/tables.ts";
import type { Side } from "../sides.ts";
import { SIDES } from "../sides.ts";
import { deals, hasLapsed, isHeld, isHolding, isOpenProposal, proposals } from "./tables.ts";

// Proposals and holds end singly, by one side, or many at once, by time or by what happens to an offer or a participant.

export function endProposals(
  now: Instant,
  which: SQL,
  status: "declined" | "withdrawn" | "expired" | "ended",
  by: Side | null = null,
): Write[] {
  const open = sql`${isOpenProposal} and ${which}`;
  const data = { conversation_id: proposals.conversation_id, proposal_id: proposals.id, by };
  return [
    ...SIDES.map((side) =>
      emit(now, {
        type: `proposal.${status}`,
        to: proposals[`${side}_id`],
        data,
        each: sql`from ${proposals} where ${open}`,
      }),
    ),
    sql`update ${proposals} set status = ${status} where ${open}`,
  ];
}

export function tellOfDeals(
  now: Instant,
  which: SQL,
  step: "completed" | "confirmed" | "cancelled" | "lapsed",
  by: Side | null,
): Write[] {
  const data = { conversation_id: deals.conversation_id, deal_id: deals.id, public_id: deals.offer_id, by };
  return SIDES.map((side) =>
    emit(now, {
      type: `deal.${step}`,
      to: deals[`${side}_id`],
      data,
      each: sql`from ${deals} where ${which}`,
    }),
  );
}

/** With `quantity` holds still to run none is free, so the time is that of the `quantity`th last. It goes inside `reindexing`. */
export function updateHolds(which: SQL, without: SQL = sql`false`): Write {
  const ranked = sql`select ${deals.hold_until} as until, row_number() over (order by ${deals.hold_until} desc) as place
    from ${deals} where ${deals.offer_id} = ${offers.public_id} and ${isHeld} and not (${without})`;
  return sql`update ${offers} set held_until = (select until from (${ranked}) where place = ${offers.quantity}) where ${which}`;
}

/** Puts their items back. */
export function endHolds(
  now: Instant,
  which: SQL,
  status: "cancelled" | "lapsed",
  by: Side | null = null,
): Write[] {
  const held = sql`${isHeld} and ${which} ${status === "cancelled" ? sql`and ${isHolding(now)}` : undefined}`;
  const theirOffers = sql`${offers.public_id} in (select ${deals.offer_id} from ${deals} where ${held})`;
  return [
    ...tellOfDeals(now, held, status, by),
    ...reindexing(theirOffers, [updateHolds(theirOffers, held)]),
    sql`update ${deals} set status = ${status}, ended_at = min(${now}, ${deals.hold_until}) where ${held}`,
  ];
}

/** For a participant that is suspended or erased, so that nobody waits for it. */
export function endDealings(db: Planner, now: Instant, participantId: string, side: Side): Write[] {
  return [
    ...(side === "buyer" ? withdrawPending(db, now, eq(contactRequests.buyer_id, participantId)) : []),
    ...endProposals(now, eq(proposals[`${side}_id`], participantId), "ended"),
    ...endHolds(now, eq(deals[`${side}_id`], participantId), "cancelled"),
  ];
}

/** Reads already treat these as over. This tells both sides, and tidies the index. */
export const lapseHolds = sweep("lapseHolds", deals, hasLapsed, ({ now }, which) =>
  endHolds(now, which, "lapsed"),
);

export const expireProposals = sweep(
  "expireProposals",
  proposals,
  (now) => sql`${isOpenProposal} and ${proposals.expires_at} <= ${now}`,
  ({ now }, which) => endProposals(now, which, "expired"),
);
