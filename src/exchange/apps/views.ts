import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { scalar } from "../../core/database/sql.ts";
import { instant, label, version } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import type { QueryContext } from "../../core/operation.ts";
import { mapPage, type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { principals } from "../../identity/tables.ts";
import { type Account, balanceOf } from "../../ledger/accounts.ts";
import { APP_ROLES } from "../access.ts";
import { EDITION_NAMES } from "../editions.ts";
import { publisherAccounts, storeAccounts } from "./accounts.ts";
import { RECEIVER_APP_REQUIRED } from "./problems.ts";
import { apps } from "./tables.ts";
import { dailyCapOf } from "./terms.ts";

export const APPS_PATH = "/api/v1/platform/exchange-apps";

export const EXAMPLE_APP_ID = exampleId("aixapp", 20);

export const appId = z.string().meta({ description: "The app's id", example: EXAMPLE_APP_ID });

export const appName = label(120);

export const appSchema = z
  .object({
    id: appId,
    name: z.string(),
    role: z.enum(APP_ROLES),
    edition: z.enum(EDITION_NAMES).meta({ description: "Which of AIX's two sets of names it speaks" }),
    status: z.enum(["active", "suspended"]),
    connected: z.boolean().meta({ description: "True after a sandbox handoff or a verified test delivery" }),
    billing_status: z
      .enum(["active", "inactive"])
      .meta({ description: "A store pays for deliveries only while this is active" }),
    revenue_share_bps: z.int().meta({ description: "A publisher's share of each paid delivery" }),
    daily_delivery_cap: z.int().meta({ description: "A publisher's most paid deliveries in a UTC day" }),
    owed_cents: z.int().meta({ description: "Charged to a store and not yet collected" }),
    payable_cents: z.int().meta({ description: "Collected for a publisher and not yet paid out" }),
    version,
    created_at: instant,
  })
  .meta({ id: "ExchangeApp" });

export type AppView = z.infer<typeof appSchema>;

/** `prefix` is the account of an app with no id, to which each row's id is added. */
function balanceOfEach(prefix: Account): SQL<number> {
  return scalar(balanceOf(sql`${prefix.id} || ${apps.id}`));
}

export async function readApps(
  { db, now }: QueryContext,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<AppView>> {
  const select = db
    .select({
      seq: principals.seq,
      principal: principals,
      app: apps,
      owed: balanceOfEach(storeAccounts("").owed),
      payable: balanceOfEach(publisherAccounts("").payable),
    })
    .from(principals)
    .innerJoin(apps, eq(apps.id, principals.id));
  const page = await readPage(
    { select, seq: principals.seq, where: and(eq(principals.kind, "app"), where) },
    request,
  );
  return mapPage(page, (row) => ({
    ...row.principal,
    ...row.app,
    connected: row.app.connected_at !== null,
    daily_delivery_cap: dailyCapOf(row, now),
    owed_cents: Math.abs(row.owed),
    payable_cents: row.payable,
  }));
}

export async function findApp(context: QueryContext, id: string): Promise<AppView> {
  return found((await readApps(context, eq(principals.id, id), { limit: 1 })).items[0]);
}

export const ACCOUNT_PATH = "/api/aix/account";

export const environment = z.enum(ENVIRONMENTS);

/** For what only a store has: domains, campaigns, webhooks and deliveries. */
export async function findStore(context: QueryContext, id = context.caller.principalId): Promise<AppView> {
  const app = await findApp(context, id);
  if (app.role !== "receiver")
    throw new Problem(RECEIVER_APP_REQUIRED, {
      detail: "This app is a publisher, and this is for stores.",
    });
  return app;
}
