import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { z } from "zod";
import { id, instant, label, version } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { ACCOUNT_PATH } from "../apps/views.ts";
import { cents } from "../intents/task.ts";
import { loadUnderstanding } from "../understanding/load.ts";
import { spentThisMonth } from "./payer.ts";
import { campaigns } from "./tables.ts";

export const CAMPAIGNS_PATH = `${ACCOUNT_PATH}/campaigns`;

export const campaignId = id("campaign", "The campaign's id");

export const campaignTerms = z.strictObject({
  name: label(120),
  price_cents: cents.min(1).meta({ description: "US cents for each delivery" }),
  monthly_budget_cents: cents.meta({ description: "For each UTC month" }),
  categories: z.array(label(240)).max(100).meta({
    description:
      "Kinds of product, such as `Rain jackets` or `Boots, sandals`. Each covers the kinds under it. With none, any.",
  }),
  min_quality: z.int().min(0).max(100),
  status: z.enum(["live", "paused"]),
});

export const kindPath = z.array(z.string()).meta({
  description:
    "A kind of product, after the wider kinds that it is under. Empty for one that Souk does not know.",
  example: ["home", "lighting", "lamps"],
});

const understoodCategory = z.object({
  category: z.string(),
  products: z.array(
    z.object({
      kind: kindPath,
      words: z.array(z.string()).meta({ description: "What a request must also say" }),
    }),
  ),
});

export const campaignSchema = z
  .object({
    id: campaignId,
    ...campaignTerms.shape,
    understood: z.array(understoodCategory).meta({ description: "What each category was read as" }),
    month_spent_cents: z.int(),
    version,
    created_at: instant,
  })
  .meta({
    id: "Campaign",
    description: "Of a store's campaigns that match an intent, the one with the highest price pays",
  });

type CampaignView = z.infer<typeof campaignSchema>;

export async function understoodOf(categories: readonly string[]): Promise<CampaignView["understood"]> {
  const { describeCategory } = await loadUnderstanding();
  return categories.map((category) => ({ category, products: describeCategory(category) }));
}

export async function readCampaigns(
  { db, now, caller }: QueryContext,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<CampaignView>> {
  const select = db
    .select({ ...getTableColumns(campaigns), month_spent_cents: spentThisMonth(now) })
    .from(campaigns);
  const page = await readPage(
    { select, seq: campaigns.seq, where: and(eq(campaigns.app_id, caller.principalId), where) },
    request,
  );
  const items = page.items.map(async (each) => ({
    ...each,
    understood: await understoodOf(each.categories),
  }));
  return { ...page, items: await Promise.all(items) };
}

export async function findCampaign(context: QueryContext, campaignId: string): Promise<CampaignView> {
  return found((await readCampaigns(context, eq(campaigns.id, campaignId), { limit: 1 })).items[0]);
}
