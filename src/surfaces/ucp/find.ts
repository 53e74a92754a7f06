import { and, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { offers } from "../../market/offers/tables.ts";
import { offerColumns } from "../../market/offers/views.ts";
import type { Expression } from "../../market/search/expression.ts";
import { BY_TIME, matching } from "../../market/search/indexing/indexes.ts";
import { type PricedOffer, type Product, productView } from "./product.ts";

export const NOT_IN_CATALOG = "No public offer with a price has this id and fits the filters.";

/** Those of the ids that match, in the order given. Each costs one probe of the search index. */
export async function findProducts(
  { db, now, config }: QueryContext<unknown>,
  ids: readonly string[],
  match: Expression,
): Promise<Product[]> {
  const isMatch = sql`exists (select 1 ${matching(BY_TIME, match, now)} and rowid = ${BY_TIME.position})`;
  const rows = await db
    .select(offerColumns)
    .from(offers)
    .where(and(among(offers.public_id, ids), isMatch));
  const byId = Map.groupBy(rows as PricedOffer[], ({ public_id }) => public_id);
  return [...new Set(ids)]
    .flatMap((id) => byId.get(id) ?? [])
    .map((offer) => productView(offer, config.origin));
}
