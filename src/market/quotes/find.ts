import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { scalar } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { contactRequests } from "../contacts/tables.ts";
import { conversations } from "../conversations/tables.ts";
import { offers } from "../offers/tables.ts";
import { currentPricingVersion } from "../pricing/policy.ts";
import { quotes } from "./tables.ts";
import type { QuoteWithStatus } from "./views.ts";

/** In SQL, so that a read and a guard judge a quote alike. */
export function quoteStatus(now: Instant): SQL<QuoteWithStatus["status"]> {
  return scalar(sql`
    select case
      when ${conversations.quote_id} = ${quotes.id} then 'used'
      when ${quotes.expires_at} <= ${now} then 'expired'
      when ${quotes.pricing_version} <> ${currentPricingVersion} or ${quotes.category} is not ${offers.category} then 'stale'
      else 'open' end
    from ${contactRequests}
    join ${offers} on ${offers.public_id} = ${contactRequests.offer_id}
    left join ${conversations} on ${conversations.contact_request_id} = ${contactRequests.id}
    where ${contactRequests.id} = ${quotes.contact_request_id}`);
}

export function readQuotes(
  { db, now, caller }: QueryContext,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<QuoteWithStatus>> {
  const select = db.select({ ...getTableColumns(quotes), status: quoteStatus(now) }).from(quotes);
  return readPage(
    { select, seq: quotes.seq, where: and(eq(quotes.seller_id, caller.principalId), where) },
    request,
  );
}

export async function findQuote(context: QueryContext, id: string): Promise<QuoteWithStatus> {
  return found((await readQuotes(context, eq(quotes.id, id), { limit: 1 })).items[0]);
}
