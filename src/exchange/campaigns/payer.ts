import { and, desc, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Planner, Reader } from "../../core/database/reader.ts";
import { scalar } from "../../core/database/sql.ts";
import type { Party } from "../apps/find.ts";
import { taskOf } from "../intents/context.ts";
import type { Intent } from "../intents/tables.ts";
import type { MissReason } from "../metrics/names.ts";
import { loadUnderstanding } from "../understanding/load.ts";
import { type Campaign, campaignMonths, campaigns } from "./tables.ts";

export function monthOf(instant: Instant): string {
  return instant.slice(0, "2027-01".length);
}

/** What the campaign in each row has spent this month. */
export function spentThisMonth(now: Instant): SQL<number> {
  return scalar(sql`coalesce((
    select ${campaignMonths.spent_cents} from ${campaignMonths}
    where ${campaignMonths.campaign_id} = ${campaigns.id} and ${campaignMonths.month} = ${monthOf(now)}), 0)`);
}

function canPay(now: Instant): SQL | undefined {
  return and(
    eq(campaigns.status, "live"),
    sql`${spentThisMonth(now)} + ${campaigns.price_cents} <= ${campaigns.monthly_budget_cents}`,
  );
}

/** A store's live campaigns that have budget for one more delivery, the highest price first. */
export async function readFundedCampaigns(
  db: Reader,
  appId: string | SQLWrapper,
  now: Instant,
): Promise<Campaign[]> {
  return db
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.app_id, appId), canPay(now)))
    .orderBy(desc(campaigns.price_cents), campaigns.seq);
}

/** The campaign that pays for an intent, or why none does. */
export async function choosePayer(
  store: Party | undefined,
  funded: readonly Campaign[],
  intent: Intent,
): Promise<Campaign | MissReason> {
  const isBillable = store?.principal.status === "active" && store.app.billing_status === "active";
  return isBillable ? bestOf(funded, intent) : "billing";
}

export async function bestOf(
  funded: readonly Campaign[],
  { context, quality }: Pick<Intent, "context" | "quality">,
): Promise<Campaign | "budget" | "category" | "quality"> {
  if (funded.length === 0) return "budget";
  const { placeRequest, isInterested } = await loadUnderstanding();
  const request = placeRequest(taskOf(context));
  const interested = funded.filter(({ categories }) => isInterested(categories, request));
  if (interested.length === 0) return "category";
  return interested.find(({ min_quality }) => quality >= min_quality) ?? "quality";
}

export function spendFrom(db: Planner, { id, version, price_cents }: Campaign, now: Instant): Write[] {
  return [
    guard(
      sql`exists (select 1 from ${campaigns} where ${and(eq(campaigns.id, id), eq(campaigns.version, version), canPay(now))})`,
    ),
    db
      .insert(campaignMonths)
      .values({ campaign_id: id, month: monthOf(now), spent_cents: price_cents })
      .onConflictDoUpdate({
        target: [campaignMonths.campaign_id, campaignMonths.month],
        set: { spent_cents: sql`${campaignMonths.spent_cents} + excluded.spent_cents` },
      }),
  ];
}
