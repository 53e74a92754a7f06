import { type Column, eq, type SQL } from "drizzle-orm";
import type { Actor } from "../core/access.ts";

export const SIDES = ["buyer", "seller"] as const;

export type Side = (typeof SIDES)[number];

export function sideOf(caller: Actor): Side {
  return caller.role === "seller" ? "seller" : "buyer";
}

/** Selects the rows in which the caller is a party. */
export function isPartyTo(table: Record<`${Side}_id`, Column>, caller: Actor): SQL {
  return eq(table[`${sideOf(caller)}_id`], caller.principalId);
}

export function otherParty(row: Record<`${Side}_id`, string>, caller: Actor): string {
  return sideOf(caller) === "seller" ? row.buyer_id : row.seller_id;
}
