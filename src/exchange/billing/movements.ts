import { and, eq, gt, lte, sql } from "drizzle-orm";
import { guard, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { type Account, balanceOf, readBalance } from "../../ledger/accounts.ts";
import { transfer } from "../../ledger/transfer.ts";
import { publisherAccounts, storeAccounts } from "../apps/accounts.ts";
import { ALREADY_PAID_OUT, SETTLEMENT_TOO_LARGE } from "./problems.ts";
import { charges, type Settlement } from "./tables.ts";

export type Direction = "record" | "reverse";

type Terms = Pick<Settlement, "id" | "app_id" | "amount_cents">;

function move(
  { db, now }: CommandContext,
  direction: Direction,
  kind: string,
  reference: string,
  [from, to]: [Account<"cents">, Account<"cents">],
  amount: number,
): Write[] {
  if (direction === "record") return transfer(db, now, { kind, reference, from, to, amount });
  return transfer(db, now, {
    kind: `${kind}_reversal`,
    reference: `${reference}:reversal`,
    from: to,
    to: from,
    amount,
  });
}

/** A payout cannot pass what has been collected for the publisher, less what it has been paid. */
export async function payout(
  context: CommandContext,
  { id, app_id, amount_cents }: Terms,
  direction: Direction,
): Promise<Write[] | Problem> {
  const { payable, paid } = publisherAccounts(app_id);
  const max_cents = await readBalance(context.db, payable);
  if (direction === "record" && amount_cents > max_cents)
    return new Problem(SETTLEMENT_TOO_LARGE, { max_cents });
  return move(context, direction, "payout", id, [payable, paid], amount_cents);
}

/** Pays the store's oldest charges, which makes the publishers' shares of them payable. Reversed, it unpays the latest. */
export async function collection(
  context: CommandContext,
  { id, app_id, amount_cents }: Terms,
  direction: Direction,
): Promise<Write[] | Problem> {
  const { db } = context;
  const { owed, collected } = storeAccounts(app_id);
  const start = sql`-${balanceOf(collected.id)} - ${direction === "record" ? 0 : amount_cents}`;
  const [owedBalance, collectedBalance, shares] = await Promise.all([
    readBalance(db, owed),
    readBalance(db, collected),
    db
      .select({
        publisher_id: charges.publisher_id,
        cents: sql<number>`sum(${charges.publisher_cents})`,
        payable: sql<number>`${balanceOf(sql`${publisherAccounts("").payable.id} || ${charges.publisher_id}`)}`,
      })
      .from(charges)
      .where(
        and(
          eq(charges.receiver_id, app_id),
          gt(charges.cumulative_cents, start),
          lte(charges.cumulative_cents, sql`${start} + ${amount_cents}`),
        ),
      )
      .groupBy(charges.publisher_id),
  ]);
  if (direction === "record" && amount_cents > -owedBalance)
    return new Problem(SETTLEMENT_TOO_LARGE, { max_cents: Math.abs(owedBalance) });
  const overpaid = direction === "reverse" && shares.find(({ cents, payable }) => cents > payable);
  if (overpaid) return new Problem(ALREADY_PAID_OUT, { publisher_id: overpaid.publisher_id });
  return [
    guard(sql`${balanceOf(collected.id)} = ${collectedBalance}`),
    ...move(context, direction, "collection", id, [collected, owed], amount_cents),
    ...shares.flatMap(({ publisher_id, cents }) => {
      const { accrued, payable } = publisherAccounts(publisher_id);
      return move(context, direction, "share_collected", `${id}:${publisher_id}`, [accrued, payable], cents);
    }),
  ];
}
