import { sql } from "drizzle-orm";
import { guard } from "../../core/database/batch.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { consoleKey } from "../access.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { findStore } from "../apps/views.ts";
import { campaigns } from "./tables.ts";
import { CAMPAIGNS_PATH, campaignSchema, campaignTerms, understoodOf } from "./views.ts";

const CAMPAIGN_LIMIT_REACHED = problemKind("campaign_limit_reached", 409, "Too many campaigns", {
  advice: "A store may have 100. Change one that you no longer need.",
});

const DEFAULT_MIN_QUALITY = 40;
/** Each handoff reads all of a store's campaigns. */
const MAX_CAMPAIGNS = 100;

const { categories, min_quality, status } = campaignTerms.shape;

export const createCampaign = command({
  id: "createCampaign",
  method: "POST",
  path: CAMPAIGNS_PATH,
  tag: "Exchange: account",
  summary: "Create a campaign",
  description:
    "What my store pays for a delivered intent, and at most in a month. It is live unless it says otherwise.",
  access: consoleKey,
  input: campaignTerms.extend({
    categories: categories.default([]),
    min_quality: min_quality.default(DEFAULT_MIN_QUALITY),
    status: status.default("live"),
  }),
  example: { name: "Boots", price_cents: 50, monthly_budget_cents: 20_000, categories: ["Hiking boots"] },
  output: campaignSchema,
  statuses: [201],
  readBack: `${CAMPAIGNS_PATH}/{id}`,
  versioned: true,
  problems: [RECEIVER_APP_REQUIRED, CAMPAIGN_LIMIT_REACHED],
  async run(context, terms) {
    const { id: app_id } = await findStore(context);
    const campaign = { ...terms, id: newId("campaign"), app_id, version: 1, created_at: context.now };
    const hasRoom = sql`(select count(*) from ${campaigns} where ${campaigns.app_id} = ${app_id}) < ${MAX_CAMPAIGNS}`;
    return {
      result: { ...campaign, understood: await understoodOf(terms.categories), month_spent_cents: 0 },
      resource: campaign.id,
      writes: [
        guard(hasRoom, new Problem(CAMPAIGN_LIMIT_REACHED)),
        context.db.insert(campaigns).values(campaign),
      ],
    };
  },
});
