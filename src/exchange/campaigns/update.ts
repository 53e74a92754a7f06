import { and, eq } from "drizzle-orm";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { campaigns } from "./tables.ts";
import {
  CAMPAIGNS_PATH,
  campaignId,
  campaignSchema,
  campaignTerms,
  findCampaign,
  understoodOf,
} from "./views.ts";

export const updateCampaign = command({
  id: "updateCampaign",
  method: "PATCH",
  path: `${CAMPAIGNS_PATH}/{id}`,
  tag: "Exchange: account",
  summary: "Change or pause a campaign",
  description: "Applies at once, also to handoffs that were reported and not yet delivered.",
  access: consoleKey,
  input: campaignTerms.partial().extend({ id: campaignId }),
  example: { id: exampleId("campaign"), status: "paused" },
  output: campaignSchema,
  readBack: `${CAMPAIGNS_PATH}/{id}`,
  versioned: true,
  async run(context, { id, ...terms }) {
    const current = await findCampaign(context, id);
    context.checkVersion(current.version);
    const changes = { ...terms, version: current.version + 1 };
    const asRead = and(eq(campaigns.id, id), eq(campaigns.version, current.version));
    return {
      result: {
        ...current,
        ...changes,
        understood: await understoodOf(terms.categories ?? current.categories),
      },
      resource: id,
      writes: [context.db.update(campaigns).set(changes).where(asRead), guardOneChanged()],
    };
  },
});
