import { sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { guard, type Write } from "../core/database/batch.ts";
import type { Planner } from "../core/database/reader.ts";
import { newId } from "../core/ids.ts";
import { type Account, balanceOf, type Unit } from "./accounts.ts";
import { accounts, entries, transfers } from "./tables.ts";

export interface Transfer<U extends Unit> {
  readonly kind: string;
  readonly reference: string;
  readonly from: Account<U>;
  readonly to: Account<NoInfer<U>>;
  readonly amount: number;
}

/** The only writes that move value. An overdraft aborts the batch, and the command then runs again and sees why. */
export function transfer<U extends Unit>(db: Planner, now: Instant, terms: Transfer<U>): Write[] {
  const { kind, reference, from, to, amount } = terms;
  if (amount === 0) return [];
  const id = newId("transfer");
  const sides = [
    { account: from, change: -amount },
    { account: to, change: amount },
  ];
  return [
    db.insert(transfers).values({ id, kind, reference, amount, created_at: now }),
    db
      .insert(accounts)
      .values(sides.map(({ account, change }) => ({ ...account, balance: change })))
      .onConflictDoUpdate({
        target: accounts.id,
        set: { balance: sql`${accounts.balance} + excluded.balance` },
      }),
    ...(from.may_be_negative ? [] : [guard(sql`${balanceOf(from.id)} >= 0`)]),
    db.insert(entries).values(
      sides.map(({ account, change }) => ({
        transfer_id: id,
        account_id: account.id,
        amount: change,
        balance_after: balanceOf(account.id),
      })),
    ),
  ];
}
