import { eq } from "drizzle-orm";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { revisePrincipal } from "../../identity/principals.ts";
import { type App, apps } from "./tables.ts";
import { dailyCapOf } from "./terms.ts";
import type { AppView } from "./views.ts";

type Changes = Partial<
  Pick<AppView, "name" | "status"> &
    Pick<App, "edition" | "billing_status" | "revenue_share_bps" | "daily_delivery_cap">
>;

/** Every change raises the version, which a delivery in flight guards on. */
export function reviseApp<View extends AppView>(
  context: CommandContext,
  current: View,
  changes: Changes,
): Outcome<View> {
  const { db, now } = context;
  const { name, status, ...terms } = changes;
  context.checkVersion(current.version);
  const { revised, writes } = revisePrincipal(db, current, { name, status });
  const next = { ...revised, ...terms };
  return {
    result: { ...next, daily_delivery_cap: dailyCapOf({ app: next, principal: next }, now) },
    resource: current.id,
    writes: [
      ...writes,
      ...(Object.keys(terms).length > 0 ? [db.update(apps).set(terms).where(eq(apps.id, current.id))] : []),
    ],
  };
}
