import { type Account, source, wallet } from "../../ledger/accounts.ts";

// A charge runs `owed` → `accrued` and `PLATFORM`. A collection runs `collected` → `owed`, and moves the shares that
// it pays for from `accrued` to `payable`. A payout runs `payable` → `paid`.

export const PLATFORM = wallet("cents", "platform");

/** Both are at or below zero, and together they are what the store has ever been charged. */
export function storeAccounts(appId: string): Record<"owed" | "collected", Account<"cents">> {
  return { owed: source("cents", `owed:${appId}`), collected: source("cents", `collected:${appId}`) };
}

/** Together they are what the publisher has ever earned. */
export function publisherAccounts(appId: string): Record<"accrued" | "payable" | "paid", Account<"cents">> {
  return {
    accrued: wallet("cents", `accrued:${appId}`),
    payable: wallet("cents", `payable:${appId}`),
    paid: wallet("cents", `paid:${appId}`),
  };
}
