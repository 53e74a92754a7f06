import { and, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import type { Expression } from "../../market/indexing/expression.ts";
import { BY_TIME, matching } from "../../market/indexing/indexes.ts";
import { PRICED } from "../../market/indexing/tags.ts";
import { repriced } from "../../market/offers/lifecycle.ts";
import { offers } from "../../market/offers/tables.ts";
import { offerColumns } from "../../market/offers/views.ts";
import { readMarket } from "../../market/search/market.ts";
import { noticesOfPrices } from "../../market/search/notices.ts";
import { planSearch, settingOf } from "../../market/search/plan.ts";
import { type PricedOffer, type Product, productView } from "./product.ts";
import type { Message } from "./protocol.ts";
import { criteriaOf, optionsOf, type Request, warningsFor } from "./selection.ts";

export const NOT_IN_CATALOG = "No public offer with a price has this id and fits the filters.";

/** Those of the ids that match, in the order given. Each costs one probe of the search index. */
async function readOffers(
  { db, now }: QueryContext<unknown>,
  ids: readonly string[],
  match: Expression,
): Promise<PricedOffer[]> {
  const isMatch = sql`exists (select 1 ${matching(BY_TIME, match, now)} and rowid = ${BY_TIME.position})`;
  const rows = await db
    .select(offerColumns)
    .from(offers)
    .where(and(among(offers.public_id, ids), isMatch));
  const byId = Map.groupBy(
    rows.map((row) => repriced(row, now)) as PricedOffer[],
    ({ public_id }) => public_id,
  );
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

/** Filters take a second round trip, since what they mean depends on the definitions and the rates. */
export async function findProducts(
  context: QueryContext<unknown>,
  ids: readonly string[],
  request: Request,
): Promise<{ products: Product[]; messages: Message[] }> {
  const { defaultCurrency, origin } = context.config;
  const [market, unfiltered] = await Promise.all([
    readMarket(context, []),
    request.filters ? undefined : readOffers(context, ids, PRICED),
  ]);
  const options = optionsOf(request);
  const plan = planSearch(criteriaOf(request, defaultCurrency), settingOf(context, market, options), options);
  const { ordering, leftOut } = plan.queries;
  const [found, unconverted] = await Promise.all([
    unfiltered ?? readOffers(context, ids, ordering.every),
    leftOut ? readOffers(context, ids, leftOut) : [],
  ]);
  return {
    products: found.map((offer) => productView(offer, origin, plan.compiled.shown)),
    messages: warningsFor(request, noticesOfPrices(plan, unconverted.length > 0, origin)),
  };
}
