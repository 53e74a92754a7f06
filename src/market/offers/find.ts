import { and, eq, type SQL, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { readCategories } from "../categories/registry.ts";
import { asOf, type Rules } from "./lifecycle.ts";
import { SKU_TAKEN } from "./problems.ts";
import { type Offer, offers } from "./tables.ts";
import { offerColumns } from "./views.ts";
import { isPublic } from "./visibility.ts";

export type Moment = Pick<QueryContext, "db" | "now">;

export async function readRules({ db, now }: Moment): Promise<Rules> {
  return { now, categories: await readCategories(db) };
}

async function findOffers({ db, now }: Moment, where: SQL | undefined): Promise<Offer[]> {
  const rows = await db.select(offerColumns).from(offers).where(where);
  return rows.map((row) => asOf(row, now));
}

export async function findAnyOffer(
  context: QueryContext<unknown>,
  publicId: string,
  also?: SQL,
): Promise<Offer> {
  const [offer] = await findOffers(context, and(eq(offers.public_id, publicId), also));
  return found(offer);
}

export function findOwnOffer(context: QueryContext, publicId: string): Promise<Offer> {
  return findAnyOffer(context, publicId, eq(offers.seller_id, context.caller.principalId));
}

export async function readPublicOffer(
  context: QueryContext<unknown>,
  publicId: string,
): Promise<Offer | undefined> {
  const [offer] = await findOffers(context, and(eq(offers.public_id, publicId), isPublic(context.now)));
  return offer;
}

/** A SKU names at most one offer that stands, and any number that were withdrawn. Each kind has its own index. */
export function hasSku(sellerId: string, skus: readonly string[], kind: "standing" | "withdrawn"): SQL {
  const status = sql.raw(kind === "standing" ? "<> 'withdrawn'" : "= 'withdrawn'");
  return sql`${eq(offers.seller_id, sellerId)} and ${among(offers.sku, skus)} and ${offers.status} ${status}`;
}

export function findBySku(context: Moment, sellerId: string, skus: readonly string[]): Promise<Offer[]> {
  return findOffers(context, hasSku(sellerId, skus, "standing"));
}

/** The unique index settles a race. This gives the loser, and anyone later, the reason. */
export async function checkSkuIsFree(
  context: QueryContext,
  sku: string | null | undefined,
  forOffer?: string,
): Promise<void> {
  const [holder] = sku ? await findBySku(context, context.caller.principalId, [sku]) : [];
  if (holder && holder.public_id !== forOffer) throw new Problem(SKU_TAKEN, { public_id: holder.public_id });
}
