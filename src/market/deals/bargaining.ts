import type { SQL } from "drizzle-orm";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { principals } from "../../identity/tables.ts";
import { dealApprovals, dealLimits } from "../../owners/tables.ts";
import { OFFER_UNAVAILABLE } from "../contacts/problems.ts";
import type { ContactRequest } from "../contacts/tables.ts";
import { contactRequests } from "../contacts/tables.ts";
import { CONVERSATION_CLOSED } from "../conversations/problems.ts";
import type { Conversation } from "../conversations/tables.ts";
import { conversations } from "../conversations/tables.ts";
import { readRateSets } from "../currencies/rates.ts";
import type { RateSet } from "../currencies/tables.ts";
import { asOf } from "../offers/lifecycle.ts";
import type { Offer } from "../offers/tables.ts";
import { offers } from "../offers/tables.ts";
import { offerColumns } from "../offers/views.ts";
import { isPublic } from "../offers/visibility.ts";
import { isPartyTo } from "../sides.ts";
import { DEAL_ALREADY_HELD, DEAL_LIMIT_EXCEEDED } from "./problems.ts";
import type { Proposal } from "./tables.ts";
import { deals, hasLapsed, isHolding, proposals } from "./tables.ts";

/** All that a proposal or an acceptance depends on. */
export interface Bargaining {
  readonly conversation: Omit<Conversation, "last_sequence">;
  readonly request: ContactRequest;
  readonly offer: Offer;
  readonly isAvailable: boolean;
  /** The only proposal that can be open. */
  readonly latest: Proposal | undefined;
  /** Those of the offer's holds that cron has not ended. */
  readonly hasLapsedHolds: boolean;
  readonly isHeldHere: boolean;
  readonly limits: (typeof dealLimits.$inferSelect)[];
  readonly approvals: (typeof dealApprovals.$inferSelect)[];
  readonly rates: RateSet[];
}

const buyerIsActive = sql`exists (select 1 from ${principals} where ${principals.id} = ${conversations.buyer_id} and ${principals.status} = 'active')`;

function holdsWhere(which: SQL): SQL {
  return sql`exists (select 1 from ${deals} where ${which})`;
}

function isHeldHere(now: Instant): SQL {
  return holdsWhere(sql`${deals.conversation_id} = ${conversations.id} and ${isHolding(now)}`);
}

/** One round trip. */
export async function readBargaining({ db, now, caller }: QueryContext, id: string): Promise<Bargaining> {
  const parties = sql`(select ${conversations.buyer_id} from ${conversations} where ${conversations.id} = ${id}
    union all select ${conversations.seller_id} from ${conversations} where ${conversations.id} = ${id})`;
  const [row, [latest], limits, approvals, rates] = await Promise.all([
    db
      .select({
        conversation: conversations,
        request: contactRequests,
        offer: offerColumns,
        isAvailable: sql`${isPublic(now)} and ${buyerIsActive}`.mapWith(Boolean),
        isHeldHere: isHeldHere(now).mapWith(Boolean),
        hasLapsedHolds: holdsWhere(
          sql`${deals.offer_id} = ${offers.public_id} and ${hasLapsed(now)}`,
        ).mapWith(Boolean),
      })
      .from(conversations)
      .innerJoin(contactRequests, eq(contactRequests.id, conversations.contact_request_id))
      .innerJoin(offers, eq(offers.public_id, conversations.offer_id))
      .where(and(eq(conversations.id, id), isPartyTo(conversations, caller)))
      .get(),
    db
      .select()
      .from(proposals)
      .where(eq(proposals.conversation_id, id))
      .orderBy(desc(proposals.number))
      .limit(1),
    db.select().from(dealLimits).where(sql`${dealLimits.participant_id} in ${parties}`),
    db
      .select()
      .from(dealApprovals)
      .where(
        sql`${dealApprovals.participant_id} in ${parties} and ${dealApprovals.conversation_id} = ${id} and ${dealApprovals.expires_at} > ${now}`,
      ),
    readRateSets(db),
  ]);
  const { offer, ...rest } = found(row);
  return { ...rest, offer: asOf(offer, now), latest, limits, approvals, rates };
}

/** Refuses unless a deal could be made now, and gives the guard that it still could at the commit. */
export function guardCanDeal(
  { conversation, offer, isAvailable, ...state }: Bargaining,
  now: Instant,
): Write {
  if (conversation.status !== "open") throw new Problem(CONVERSATION_CLOSED);
  if (state.isHeldHere) throw new Problem(DEAL_ALREADY_HELD);
  if (!isAvailable) throw new Problem(OFFER_UNAVAILABLE);
  return guard(sql`exists (select 1 from ${conversations} join ${offers} on ${offers.public_id} = ${conversations.offer_id}
    where ${conversations.id} = ${conversation.id} and ${conversations.status} = 'open' and ${offers.version} = ${offer.version}
      and ${isPublic(now)} and ${buyerIsActive} and not ${isHeldHere(now)})`);
}

export const CANNOT_DEAL = [CONVERSATION_CLOSED, DEAL_ALREADY_HELD, OFFER_UNAVAILABLE, DEAL_LIMIT_EXCEEDED];
