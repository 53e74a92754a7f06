import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { apiKeySecret } from "../../identity/keys/schemas.ts";
import { newPrincipal } from "../../identity/principals.ts";
import { principals } from "../../identity/tables.ts";
import { memberId } from "../access.ts";
import { DEFAULT_EDITION } from "../editions.ts";
import { issueAgentKey, issueConsoleKey } from "./keys.ts";
import { type App, apps, members } from "./tables.ts";
import { dailyCapOf } from "./terms.ts";
import { APPS_PATH, appName, appSchema } from "./views.ts";

const DEFAULT_REVENUE_SHARE_BPS = 7000;

export const createApp = command({
  id: "createApp",
  method: "POST",
  path: APPS_PATH,
  tag: "Exchange: operators",
  summary: "Create a publisher or a store",
  description: "Gives the owner's console key and a first test key. A store's billing starts inactive.",
  access: operator("exchange:write"),
  input: z.strictObject({
    name: appName,
    role: appSchema.shape.role,
    edition: appSchema.shape.edition.default(DEFAULT_EDITION),
  }),
  example: { name: "Example Outfitters", role: "receiver" },
  output: z.object({ ...appSchema.shape, console_key: apiKeySecret, test_key: apiKeySecret }),
  statuses: [201],
  readBack: `${APPS_PATH}/{id}`,
  secrets: ["console_key", "test_key"],
  async run(context, { name, role, edition }) {
    const { db, now } = context;
    const id = newId("aixapp", 20);
    const principal = newPrincipal(now, { id, kind: "app", name, permissions: null });
    const app: App = {
      id,
      role,
      edition,
      billing_status: "inactive",
      revenue_share_bps: DEFAULT_REVENUE_SHARE_BPS,
      daily_delivery_cap: null,
      connected_at: null,
    };
    const [consoleKey, testKey] = [issueConsoleKey(context, id), issueAgentKey(context, app, "test")];
    const derived = {
      connected: false,
      daily_delivery_cap: dailyCapOf({ app, principal }, now),
      owed_cents: 0,
      payable_cents: 0,
    };
    return {
      result: { ...principal, ...app, ...derived, console_key: consoleKey.secret, test_key: testKey.secret },
      resource: id,
      writes: [
        db.insert(principals).values(principal),
        db.insert(apps).values(app),
        db.insert(members).values(
          ENVIRONMENTS.map((environment) => ({
            id: memberId(id, environment),
            app_id: id,
            environment,
            secret_generation: 1,
          })),
        ),
        consoleKey.write,
        testKey.write,
      ],
    };
  },
});
