import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { z } from "zod";
import { id, instant, label, version } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { ACCOUNT_PATH } from "../account/view.ts";
import { cents } from "../intents/task.ts";
import { spentThisMonth } from "./payer.ts";
import { campaigns } from "./tables.ts";

export const CAMPAIGNS_PATH = `${ACCOUNT_PATH}/campaigns`;

export const campaignId = id("campaign", "The campaign's id");

export const campaignTerms = z.strictObject({
  name: label(120),
  price_cents: cents.min(1).meta({ description: "US cents for each delivery" }),
  monthly_budget_cents: cents.meta({ description: "For each UTC month" }),
  categories: z
    .array(label(240))
    .max(100)
    .meta({ description: "Intent categories, whatever their case and punctuation. With none, any." }),
  min_quality: z.int().min(0).max(100),
  status: z.enum(["live", "paused"]),
});

export const campaignSchema = z
  .object({
    id: campaignId,
    ...campaignTerms.shape,
    month_spent_cents: z.int(),
    version,
    created_at: instant,
  })
  .meta({
    id: "Campaign",
    description: "Of a store's campaigns that match an intent, the one with the highest price pays",
  });

type CampaignView = z.infer<typeof campaignSchema>;

export function readCampaigns(
  { db, now, caller }: QueryContext,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<CampaignView>> {
  const select = db
    .select({ ...getTableColumns(campaigns), month_spent_cents: spentThisMonth(now) })
    .from(campaigns);
  return readPage(
    { select, seq: campaigns.seq, where: and(eq(campaigns.app_id, caller.principalId), where) },
    request,
  );
}

export async function findCampaign(context: QueryContext, campaignId: string): Promise<CampaignView> {
  return found((await readCampaigns(context, eq(campaigns.id, campaignId), { limit: 1 })).items[0]);
}
