import { type SQL, sql } from "drizzle-orm";
import type { Reader } from "../core/database/reader.ts";
import { accounts, type UNITS } from "./tables.ts";

export type Unit = (typeof UNITS)[number];

/** An account comes into being with its first transfer. */
export interface Account<U extends Unit = Unit> {
  readonly id: string;
  readonly unit: U;
  readonly may_be_negative: boolean;
}

/** Holds value, and can never be overdrawn. */
export function wallet<U extends Unit>(unit: U, name: string): Account<U> {
  return { id: `${unit}:${name}`, unit, may_be_negative: false };
}

/** Where value enters the ledger. Its negative balance is what it has put in. */
export function source<U extends Unit>(unit: U, name: string): Account<U> {
  return { ...wallet(unit, name), may_be_negative: true };
}

export function balanceOf(accountId: string | SQL): SQL<number> {
  return sql`coalesce((select ${accounts.balance} from ${accounts} where ${accounts.id} = ${accountId}), 0)`;
}

export async function readBalance(db: Reader, account: Account): Promise<number> {
  const [row] = await db.all<{ balance: number }>(sql`select ${balanceOf(account.id)} as balance`);
  return Number(row?.balance);
}
