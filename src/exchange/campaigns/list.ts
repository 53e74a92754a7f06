import { z } from "zod";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { consoleKey } from "../access.ts";
import { CAMPAIGNS_PATH, campaignSchema, readCampaigns } from "./views.ts";

export const listCampaigns = query({
  id: "listCampaigns",
  method: "GET",
  path: CAMPAIGNS_PATH,
  tag: "Exchange: account",
  summary: "List my campaigns",
  description: "Newest first, each with what it has spent this month.",
  access: consoleKey,
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(campaignSchema),
  run: (context, input) => readCampaigns(context, undefined, input),
});
