import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { CAMPAIGNS_PATH, campaignId, campaignSchema, findCampaign } from "./views.ts";

export const getCampaign = query({
  id: "getCampaign",
  method: "GET",
  path: `${CAMPAIGNS_PATH}/{id}`,
  tag: "Exchange: account",
  summary: "Read a campaign",
  description: "With what it has spent this month.",
  access: consoleKey,
  input: z.strictObject({ id: campaignId }),
  example: { id: exampleId("campaign") },
  output: campaignSchema,
  versioned: true,
  run: (context, { id }) => findCampaign(context, id),
});
