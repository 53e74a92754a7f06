import { and, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import type { QueryContext } from "../../core/operation.ts";
import { members } from "../apps/tables.ts";
import { appSchema, environment, findApp } from "../apps/views.ts";
import { readFundedCampaigns } from "../campaigns/payer.ts";
import { campaigns } from "../campaigns/tables.ts";
import { domains } from "../domains/tables.ts";

const BLOCKERS = ["domain", "billing", "campaign", "budget"] as const;

export const accountSchema = z
  .object({
    ...appSchema.shape,
    blockers: z.array(z.enum(BLOCKERS)).meta({ description: "What now keeps a store from paid deliveries" }),
    webhooks: z.record(environment, z.string().nullable()),
  })
  .meta({ id: "ExchangeAccount" });

export async function readAccount(context: QueryContext): Promise<z.infer<typeof accountSchema>> {
  const { db, now, caller } = context;
  const id = caller.principalId;
  const [app, both, domain, live, funded] = await Promise.all([
    findApp(context, id),
    db.select().from(members).where(eq(members.app_id, id)),
    db
      .select()
      .from(domains)
      .where(and(eq(domains.app_id, id), isNotNull(domains.verified_at)))
      .limit(1)
      .get(),
    db
      .select()
      .from(campaigns)
      .where(and(eq(campaigns.app_id, id), eq(campaigns.status, "live")))
      .limit(1)
      .get(),
    readFundedCampaigns(db, id, now),
  ]);
  const blocks = {
    domain: !domain,
    billing: app.billing_status !== "active",
    campaign: !live,
    budget: live && funded.length === 0,
  };
  const webhookOf = (wanted: string): string | null =>
    both.find((member) => member.environment === wanted)?.webhook_url ?? null;
  return {
    ...app,
    blockers: app.role === "receiver" ? BLOCKERS.filter((blocker) => blocks[blocker]) : [],
    webhooks: { test: webhookOf("test"), live: webhookOf("live") },
  };
}
