import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { fetch } from "miniflare";
import { printTable } from "../../src/cli/output.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { apiOf, newSellerKey, startServer, temporaryFolder } from "../cli/support.ts";
import { processesOf } from "../load/processes.ts";
import { heading, target } from "./measure.ts";

const MAX_MEGABYTES = 100;
const UNDER_WAY = ["queued", "reading", "applying"];

async function startShop(rows) {
  const shop = { rows };
  const server = createServer((_, response) => response.end(stringify(shop.rows, { header: true })));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(shop, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close(),
  });
}

async function until(check) {
  for (;;) {
    const found = await check();
    if (found) return found;
    await sleep(250);
  }
}

const latestRun = async (api, id) => (await api.call("listFeedRuns", { id })).items[0];

function ended(api, id) {
  return until(async () => {
    const run = await latestRun(api, id);
    return run && !UNDER_WAY.includes(run.status) && run;
  });
}

const createFeed = (api, { url }, { category }) =>
  api.call("createFeed", { url, category, currency: "USD", country: "US" });

/** Asks the Worker's isolate for the heap and buffers that outlive a collection, until it is told to stop. */
async function watchMemory(inspector) {
  const { webSocket: socket } = await fetch(`http://${inspector.host}/core:user:souk`, {
    headers: { Upgrade: "websocket" },
  });
  socket.accept();
  let peak = 0;
  socket.addEventListener("message", ({ data }) => {
    const { id, result: { usedSize = 0, backingStorageSize = 0 } = {} } = JSON.parse(data);
    if (id === 1) socket.send(JSON.stringify({ id: 2, method: "Runtime.getHeapUsage" }));
    peak = Math.max(peak, usedSize + backingStorageSize);
  });
  // Local workerd has no limit that would make it collect.
  const timer = setInterval(
    () => socket.send(JSON.stringify({ id: 1, method: "HeapProfiler.collectGarbage" })),
    250,
  );
  return () => {
    clearInterval(timer);
    socket.close();
    return Math.round(peak / 1e6);
  };
}

async function benchSync(shop, dataset) {
  const data = temporaryFolder();
  const server = await startLocalServer({
    data,
    port: 0,
    empty: true,
    inspect: true,
    settings: { RATE_LIMITS: "off" },
  });
  try {
    const operatorKey = readFileSync(server.operatorKeyPath, "utf8").trim();
    const api = apiOf(server, await newSellerKey({ ...server, operatorKey }));
    const peakMegabytes = await watchMemory(await server.inspectorUrl());
    const { id } = await createFeed(api, shop, dataset);
    const first = await ended(api, id);
    const again = await api.call("runFeed", { id }).then(() => ended(api, id));
    const [repriced, , ...rest] = dataset.rows;
    const [sku, price] = [/sku|stock/i, /price/i].map((name) =>
      Object.keys(repriced).find((key) => name.test(key)),
    );
    shop.rows = [{ ...repriced, [price]: "$1" }, ...rest, { ...repriced, [sku]: "NEW-1" }];
    const changed = await api.call("runFeed", { id }).then(() => ended(api, id));
    const runs = { "by cron": first, unchanged: again, "three changes": changed };
    const counts = ["created", "updated", "unchanged", "unlisted", "rejected"];
    printTable(
      ["run", "seconds", ...counts],
      Object.entries(runs).map(([name, { report, created_at, finished_at }]) => [
        name,
        ((Date.parse(finished_at) - Date.parse(created_at)) / 1000).toFixed(1),
        ...counts.map((count) => report[count]),
      ]),
    );
    target("every row arrives with no command", first.report.created === dataset.rows.length);
    target("an unchanged feed writes no offer", again.report.unchanged === dataset.rows.length);
    target(
      "a price, a sale and a new row follow",
      ["updated", "unlisted", "created"].every((count) => changed.report[count] === 1),
    );
    const megabytes = peakMegabytes();
    target(
      `the Worker stays under ${MAX_MEGABYTES} MB (${megabytes})`,
      megabytes > 0 && megabytes < MAX_MEGABYTES,
    );
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

async function benchCrash(shop, dataset) {
  const data = temporaryFolder();
  let server = await startServer(["--empty", "--no-rate-limits"], { data });
  try {
    const key = await newSellerKey(server);
    const { id } = await createFeed(apiOf(server, key), shop, dataset);
    await apiOf(server, key).call("runFeed", { id });
    const { report } = await until(async () => {
      const run = await latestRun(apiOf(server, key), id);
      return run.report.created > 0 && run;
    });
    process.kill(processesOf(server).workerd, "SIGKILL");
    await server.stop("SIGKILL");
    server = await startServer(["--no-rate-limits"], { data });
    const { created } = (await ended(apiOf(server, key), id)).report;
    const { length } = shop.rows;
    target(
      `killed after ${report.created} rows, it finishes after a restart (${created})`,
      report.created < length && created === length,
    );
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

export async function benchFeed(dataset) {
  heading("A feed from a loopback shop");
  const shop = await startShop(dataset.rows);
  try {
    await benchSync(shop, dataset);
    await benchCrash(shop, dataset);
  } finally {
    shop.close();
  }
}
