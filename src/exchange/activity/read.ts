import { and, count, eq, gte, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Environment } from "../../core/access.ts";
import { before, DAY_MS } from "../../core/clock.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { readBalance } from "../../ledger/accounts.ts";
import { memberId } from "../access.ts";
import { publisherAccounts } from "../apps/accounts.ts";
import { readParty } from "../apps/find.ts";
import { monthOf } from "../campaigns/payer.ts";
import { reasonIn } from "../editions.ts";
import { handoffs } from "../handoffs/tables.ts";
import { isAwaitingClick } from "../handoffs/window.ts";
import { hourOf, totalSince } from "../metrics/counters.ts";
import { COUNTED_REASONS, type Metric, UNDELIVERED_STATUSES } from "../metrics/names.ts";
import { activityHours } from "../metrics/tables.ts";
import type { activity } from "./schemas.ts";

type Hour = typeof activityHours.$inferSelect;

export function totalOf(hours: readonly Hour[], metric: Metric): number {
  return hours.reduce((sum, { counts }) => sum + (counts[metric] ?? 0), 0);
}

/** The caller's own figures, with the hours that they were summed from. */
export async function readActivity(
  { db, now, caller }: QueryContext,
  environment: Environment,
  days: number,
): Promise<{ figures: z.infer<typeof activity>; hours: Hour[] }> {
  const id = memberId(caller.principalId, environment);
  const from = before(now, days * DAY_MS);
  // No account is ever made under a test member's id, so the sandbox reads zeros.
  const wallets = publisherAccounts(id);
  const [{ app, member }, hours, awaiting, [month], accrued, payable, paid] = await Promise.all([
    readParty(db, id).then(found),
    db
      .select()
      .from(activityHours)
      .where(and(eq(activityHours.member_id, id), gte(activityHours.hour, hourOf(from)))),
    db.select({ links: count() }).from(handoffs).where(isAwaitingClick(id, now)).get(),
    db.all<{ cents: number }>(
      sql`select ${totalSince(id, "charged_cents", `${monthOf(now)}-01T00`)} as cents`,
    ),
    readBalance(db, wallets.accrued),
    readBalance(db, wallets.payable),
    readBalance(db, wallets.paid),
  ]);
  const total = (metric: Metric): number => totalOf(hours, metric);
  const tally = (metrics: readonly Metric[]): Record<string, number> =>
    Object.fromEntries(metrics.map((metric) => [reasonIn(app.edition, metric), total(metric)]));
  const common = { principal_id: id, environment, period: { days, from, to: now } };
  const currency = "USD" as const;
  const isLive = environment === "live";

  if (app.role === "receiver") {
    const { last_active_at: last_received_at, first_verified_at } = member;
    const deliveries = {
      received: total("received"),
      verified: total("verified"),
      applied: total("applied"),
      last_received_at,
      first_verified_at,
    };
    const charged = {
      period_charged_cents: total("charged_cents"),
      month_to_date_cents: month?.cents ?? 0,
      month_reserved_cents: 0 as const,
    };
    const spend = isLive
      ? { currency, ...charged, billing_status: app.billing_status }
      : { currency, test_mode_never_charges: true as const };
    const missed = {
      billing: total("missed_billing"),
      budget: total("missed_budget"),
      category: total("missed_category"),
      quality: total("missed_quality"),
    };
    return { hours, figures: { ...common, deliveries, missed, spend } };
  }
  const accepted = total("accepted");
  return {
    hours,
    figures: {
      ...common,
      intents: {
        accepted,
        last_accepted_at: member.last_active_at,
        average_quality: accepted ? Math.round(total("quality_points") / accepted) : null,
      },
      handoffs: {
        reported: total("reported"),
        delivered: total("delivered"),
        awaiting_click: awaiting?.links ?? 0,
        not_delivered: tally(UNDELIVERED_STATUSES),
        clicks_not_billed: tally(COUNTED_REASONS),
      },
      earnings: {
        currency,
        accrued_cents: total("earned_cents"),
        lifetime_accrued_cents: accrued + payable + paid,
        lifetime_collected_cents: payable + paid,
        lifetime_paid_cents: paid,
        revenue_share_bps: app.revenue_share_bps,
        status: isLive ? "accruing" : "test_mode_never_earns",
      },
    },
  };
}
