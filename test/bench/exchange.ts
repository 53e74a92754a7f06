import { printTable } from "../../src/cli/output.ts";
import {
  connectPublisher,
  connectStore,
  newKey,
  openStore,
  registerApp,
  SHOPPING_TASK,
} from "../../src/cli/samples/apps.ts";
import { apiOf } from "../cli/support.ts";
import { heading, measure, percentile, target } from "./measure.ts";

const MAX_ROUND_TRIPS = 3;
/** In paid deliveries, all from one publisher to one store. */
const HISTORIES = [20, 200];
const SAMPLES = 20;
export const DOMAIN = "bench.example";

function post({ origin }, key, path, body) {
  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
  return measure(`${origin}/api/aix${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

export async function liveApps(server) {
  const operator = apiOf(server, server.operatorKey);
  const publisher = await registerApp(operator, { name: "Assistant", role: "publisher" });
  const store = await registerApp(operator, { name: "Store", role: "receiver" });
  await connectPublisher(apiOf(server, publisher.test_key));
  await connectStore(apiOf(server, store.test_key));
  await openStore(operator, store, DOMAIN);
  const body = { daily_delivery_cap: HISTORIES.at(-1) + SAMPLES };
  await operator.request("PATCH", `/api/v1/platform/exchange-apps/${publisher.id}`, { body });
  const [publisherKey, storeKey] = await Promise.all(
    [publisher, store].map(({ console_key }) => newKey(apiOf(server, console_key), "live")),
  );
  return { publisher, store, publisherKey, storeKey };
}

/** One shopper, to a paid delivery. Each wants something else, as a task that many repeat is not paid for. */
async function shop(server, { publisherKey: publisher, storeKey: store }, number) {
  const session_id = `shopper-${number}`;
  const facts = [
    ...SHOPPING_TASK.facts,
    { attribute: "feature", value: `style ${number}`, strength: "preferred" },
  ];
  const task = { ...SHOPPING_TASK, summary: `${SHOPPING_TASK.summary} Style ${number}.`, facts };
  const intent = await post(server, publisher, "/intents", { session_id, task, country: "US" });
  const handoff = await post(server, publisher, "/handoffs", {
    session_id,
    destination_url: `https://${DOMAIN}/boots`,
  });
  const redemption = await post(server, store, `/handoffs/${handoff.body.handoff_id}/redeem`, {
    order_id: session_id,
  });
  // A refusal is cheaper, and would flatter the figures.
  if (!redemption.body.redeemed) throw new Error(`Nothing was delivered: ${redemption.body.reason}`);
  return { intent, handoff, redemption };
}

export async function benchExchange(server) {
  heading("Intent, handoff and redemption (ms as p50 / p95, D1 work as the most in any request)");
  const keys = await liveApps(server);
  const shoppers = [];
  while (shoppers.length < HISTORIES.at(-1) + SAMPLES)
    shoppers.push(await shop(server, keys, shoppers.length));
  const rows = Object.keys(shoppers[0]).flatMap((kind) =>
    HISTORIES.map((history) => {
      const samples = shoppers.slice(history, history + SAMPLES).map((shopper) => shopper[kind]);
      const times = [50, 95].map((percent) => percentile(samples, "ms", percent).toFixed(1));
      return [
        kind,
        history,
        times.join(" / "),
        ...["calls", "read", "written"].map((field) => percentile(samples, field, 100)),
      ];
    }),
  );
  printTable(["request", "history", "ms", "round trips", "rows read", "rows written"], rows);
  for (const kind of Object.keys(shoppers[0])) {
    const isMet = shoppers.every((shopper) => shopper[kind].calls <= MAX_ROUND_TRIPS);
    target(`${kind} takes at most ${MAX_ROUND_TRIPS} round trips, in all ${shoppers.length} requests`, isMet);
  }
}
