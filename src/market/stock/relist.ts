import { eq, sql } from "drizzle-orm";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Job } from "../../core/operation.ts";
import { invalidateCache } from "../../core/pipeline/edge-cache.ts";
import { type Principal, principals } from "../../identity/tables.ts";
import { list, tidy, unlist } from "../indexing/listing.ts";
import { OFFER_SEQ_BITS, offers, sellerRelistings } from "../offers/tables.ts";

// A suspended seller's offers leave the indexes from the newest down, and return from the oldest up. One boundary
// says how far that has come, so a change of mind midway only turns it round.

const OFFERS_PER_PASS = 500;

/** All in SQL, so that no race with the seller's own writes or with another pass can skip an offer. */
function pass(sellerId: string, status: Principal["status"]): Write[] {
  const [side, order, reached] =
    status === "active" ? [">", "asc", "max(seq)"] : ["<=", "desc", "min(seq) - 1"];
  const own = eq(sellerRelistings.seller_id, sellerId);
  const next = sql`select ${offers.seq} from ${offers}
    where ${offers.seller_id} = ${sellerId} and ${offers.status} = 'active'
      and ${offers.seq} ${sql.raw(side)} (select listed_through from ${sellerRelistings} where ${own})
    order by ${offers.seq} ${sql.raw(order)} limit ${OFFERS_PER_PASS}`;
  return [
    ...(status === "active" ? list : unlist)(sql`${offers.seq} in (${next})`),
    ...tidy(),
    sql`update ${sellerRelistings} set listed_through = coalesce((select ${sql.raw(reached)} from (${next})), listed_through) where ${own}`,
    sql`delete from ${sellerRelistings} where ${own} and not exists (${next})`,
    invalidateCache,
  ];
}

/** Goes with the write that changes a seller's status. It makes the first pass, which for most sellers is the only one. */
export function startRelisting(sellerId: string, status: Principal["status"]): Write[] {
  const boundary = status === "active" ? 0 : 2 ** OFFER_SEQ_BITS;
  return [
    sql`insert or ignore into ${sellerRelistings} (seller_id, listed_through) values (${sellerId}, ${boundary})`,
    ...pass(sellerId, status),
  ];
}

export const relistSellers: Job = {
  name: "relistSellers",
  maxPasses: 40,
  async plan({ db }) {
    const seller = await db
      .select({ id: principals.id, status: principals.status })
      .from(sellerRelistings)
      .crossJoin(principals)
      .where(eq(principals.id, sellerRelistings.seller_id))
      .limit(1)
      .get();
    if (!seller) return [];
    const status = sql`select ${principals.status} from ${principals} where ${principals.id} = ${seller.id}`;
    return [guard(sql`(${status}) = ${seller.status}`), ...pass(seller.id, seller.status)];
  },
};
