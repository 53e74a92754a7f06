import { type Column, type SQL, sql } from "drizzle-orm";
import { scalar } from "../../core/database/sql.ts";
import { type Account, balanceOf, source, wallet } from "../../ledger/accounts.ts";

export const PROMOTIONS = source("credits", "promotions");

export const SPENT_CREDITS = wallet("credits", "spent");

export function creditsOf(participantId: string): Account<"credits"> {
  return wallet("credits", participantId);
}

/** The balance of the participant in each row, as a selected field. */
export function creditBalanceOf(participantId: Column): SQL<number> {
  return scalar(balanceOf(sql`${creditsOf("").id} || ${participantId}`));
}
