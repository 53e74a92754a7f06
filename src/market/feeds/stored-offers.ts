import { and, eq, gt, ne, sql } from "drizzle-orm";
import type { StoredOffer } from "../import/rows/skus.ts";
import { offers } from "../offers/tables.ts";
import { priceOf } from "../offers/views.ts";
import type { Pull } from "./runs.ts";

/** Descriptions are long, and only a page of them is held at once. */
const PAGE_ROWS = 1000;

export async function activeSkus({ db, feed }: Pull): Promise<string[]> {
  const isActive = and(
    eq(offers.seller_id, feed.seller_id),
    eq(offers.status, "active"),
    eq(offers.feed_id, feed.id),
  );
  const rows = await db
    .select({ sku: sql<string>`${offers.sku}` })
    .from(offers)
    .where(and(isActive, sql`sku is not null`));
  return rows.map(({ sku }) => sku);
}

/** All of the seller's, since a feed takes over the offers that it lists. */
export async function* storedOffers({ db, feed }: Pull): AsyncGenerator<StoredOffer> {
  const { sku, title, description, images, condition, price_minor, currency } = offers;
  for (let last: string | null | undefined = ""; typeof last === "string"; ) {
    const page = await db
      .select({ sku, title, description, images, condition, price_minor, currency })
      .from(offers)
      .where(and(eq(offers.seller_id, feed.seller_id), gt(sku, last), ne(offers.status, "withdrawn")))
      .orderBy(sku)
      .limit(PAGE_ROWS);
    for (const offer of page) yield { ...offer, price: priceOf(offer) };
    last = page.at(PAGE_ROWS - 1)?.sku;
  }
}
