import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { principals } from "../../identity/tables.ts";
import { offers } from "../offers/tables.ts";
import { isPublic } from "../offers/visibility.ts";
import { checkPending } from "./end.ts";
import { BUYER_UNAVAILABLE, OFFER_UNAVAILABLE } from "./problems.ts";
import { type ContactRequest, contactRequests, isPending } from "./tables.ts";

/** A request as its seller weighs it: worth paying for only while it is pending, its offer public and its buyer there. */
export interface Lead {
  readonly request: ContactRequest;
  readonly offer: { readonly category: string | null; readonly isPublic: boolean };
  readonly buyerIsActive: boolean;
}

/** A buyer whose key has expired can be given another, so only suspension counts. */
const buyerIsActive: SQL = sql`exists (
  select 1 from ${principals} where ${principals.id} = ${contactRequests.buyer_id} and ${principals.status} = 'active'
)`;

export async function findLead(
  { db, now, caller }: QueryContext,
  requestId: string | SQLWrapper,
): Promise<Lead> {
  const lead = db
    .select({
      request: contactRequests,
      offer: { category: offers.category, isPublic: isPublic(now).mapWith(Boolean) },
      buyerIsActive: sql`${buyerIsActive}`.mapWith(Boolean),
    })
    .from(contactRequests)
    .innerJoin(offers, eq(offers.public_id, contactRequests.offer_id))
    .where(and(eq(contactRequests.id, requestId), eq(contactRequests.seller_id, caller.principalId)));
  return found(await lead.get());
}

/** Refuses a lead that is not worth paying for, and gives the guard that it still is at the commit. */
export function guardLead({ request, offer, ...lead }: Lead, now: Instant): Write {
  checkPending(request);
  if (!offer.isPublic) throw new Problem(OFFER_UNAVAILABLE);
  if (!lead.buyerIsActive) throw new Problem(BUYER_UNAVAILABLE);
  return guard(sql`exists (
    select 1 from ${contactRequests} join ${offers} on ${offers.public_id} = ${contactRequests.offer_id}
    where ${contactRequests.id} = ${request.id} and ${isPending} and ${buyerIsActive}
      and ${isPublic(now)} and ${offers.category} is ${offer.category})`);
}
