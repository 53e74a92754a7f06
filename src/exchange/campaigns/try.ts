import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { findStore } from "../apps/views.ts";
import { nextContext } from "../intents/context.ts";
import { scoreQuality } from "../intents/quality.ts";
import { suppression } from "../intents/schemas.ts";
import { shopperMessage } from "../intents/task.ts";
import { loadUnderstanding } from "../understanding/load.ts";
import { bestOf, readFundedCampaigns } from "./payer.ts";
import { type Campaign, campaigns } from "./tables.ts";
import { CAMPAIGNS_PATH, campaignId, kindPath } from "./views.ts";

const VERDICTS = ["pays", "outbid", "category", "paused", "budget", "quality"] as const;

const tried = z.object({
  status: z.literal("accepted"),
  category: z.string(),
  summary: z.string(),
  kind: kindPath,
  quality: z.int().meta({ description: "As a first turn that no other session has sent" }),
  campaigns: z.array(
    z.object({
      id: campaignId,
      name: z.string(),
      verdict: z.enum(VERDICTS).meta({ description: "That it pays, or the first reason that it does not" }),
    }),
  ),
});

export const tryCampaigns = query({
  id: "tryCampaigns",
  method: "POST",
  path: `${CAMPAIGNS_PATH}/try`,
  tag: "Exchange: account",
  summary: "Try a shopper's request against my campaigns",
  description:
    "Shows how the built-in extractor reads it, and which campaign would pay once the account has no `blockers`. It stores and charges nothing.",
  access: consoleKey,
  input: z.strictObject({ message: shopperMessage }),
  example: { message: "waterproof hiking boots in size 10, under $180" },
  output: z.discriminatedUnion("status", [
    tried,
    suppression,
    z.object({ status: z.literal("no_shopping_intent") }),
  ]),
  problems: [RECEIVER_APP_REQUIRED],
  perMinute: 120,
  async run(context, { message }) {
    const { db, now, caller } = context;
    const [, funded, all, { screen, understand, placeRequest, pathOf, isInterested }] = await Promise.all([
      findStore(context),
      readFundedCampaigns(db, caller.principalId, now),
      db
        .select()
        .from(campaigns)
        .where(eq(campaigns.app_id, caller.principalId))
        .orderBy(desc(campaigns.price_cents), campaigns.seq),
      loadUnderstanding(),
    ]);
    const task = screen(false, [message], []) ?? (await understand(undefined, { message }));
    if (!task) return { status: "no_shopping_intent" as const };
    if ("status" in task) return task;

    const request = placeRequest(task);
    const turn = nextContext(undefined, task, 1, now);
    const quality = scoreQuality(turn, 0, { otherSessionsWithTask: 0, allSessions: 1 }).score;
    const payer = await bestOf(funded, { context: turn, quality });
    const verdictOn = (campaign: Campaign): (typeof VERDICTS)[number] => {
      if (typeof payer === "object" && payer.id === campaign.id) return "pays";
      if (!isInterested(campaign.categories, request)) return "category";
      if (campaign.status !== "live") return "paused";
      if (!funded.some(({ id }) => id === campaign.id)) return "budget";
      return quality < campaign.min_quality ? "quality" : "outbid";
    };
    return {
      status: "accepted" as const,
      category: task.category,
      summary: task.summary,
      kind: request.kinds[0] ? pathOf(request.kinds[0]) : [],
      quality,
      campaigns: all.map((campaign) => ({ ...campaign, verdict: verdictOn(campaign) })),
    };
  },
});
