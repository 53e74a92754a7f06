import { and, between, max } from "drizzle-orm";
import type { QueryContext } from "../../core/operation.ts";
import { type Offer, offers } from "../offers/tables.ts";
import { isPublic } from "../offers/visibility.ts";

// A block is a fixed range of `seq`, so any one is read directly, at a cost that does not grow with the catalog.

export const OFFERS_PER_BLOCK = 2000;

/** There is always a first block, though it may be empty. */
export async function countBlocks({ db }: QueryContext<unknown>): Promise<number> {
  const [last] = await db.select({ seq: max(offers.seq) }).from(offers);
  return Math.ceil((last?.seq ?? 1) / OFFERS_PER_BLOCK);
}

/** The public offers of a block. The first is number 1. */
export async function readBlock(
  { db, now }: QueryContext<unknown>,
  block: number,
): Promise<Pick<Offer, "public_id" | "updated_at">[]> {
  const inBlock = between(offers.seq, (block - 1) * OFFERS_PER_BLOCK + 1, block * OFFERS_PER_BLOCK);
  return db
    .select({ public_id: offers.public_id, updated_at: offers.updated_at })
    .from(offers)
    .where(and(inBlock, isPublic(now)));
}
