import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { printTable } from "../../src/cli/output.ts";
import { MINUTE_MS, SECOND_MS } from "../../src/core/clock.ts";
import { newSellerKey, startServer, temporaryFolder } from "../cli/support.ts";
import { timeImport } from "./import.ts";
import { heading, measure, percentile, searchUrl, target, UNCACHED } from "./measure.ts";

const TIMES = 10;
const SAMPLES = 60;
const TARGETS = { slowdown: 2, rowsRead: 4000, rowsWithFacets: 12_000, importSlowdown: 13, megabytes: 500 };

const FAMILIES = {
  broad: [{ q: "steel" }, { q: "panerai" }, { q: "watch" }],
  category: [{ category: "watches" }],
  brand: [{ brand: "Oris" }, { brand: "Sinn" }],
  model: [{ model: "Defy" }],
  reference: [{ reference: "03.3100.3600/69.M3100" }],
  condition: [{ condition: "unworn" }],
  country: [{ country: "DE" }],
  currency: [{ currency: "USD" }],
  price: [{ price_max: 2000 }, { price_min: 5000, price_max: 7500 }],
  year: [{ year_min: 2000, year_max: 2015 }],
  diameter: [{ diameter_min: 38, diameter_max: 41.5 }],
  attribute: [
    { movement: "manual" },
    { case_material: "rose_gold" },
    { bracelet_material: "rubber" },
    { gender: "women" },
  ],
  exclude: [{ q: "zenith", exclude: "defy" }],
  sentences: [
    { q: "reverso under 5000" },
    { q: "ladies gold watch under 3k" },
    { q: "steel Panerai Luminor, 2018 or newer, with box and papers, preferably from an EU seller" },
  ],
  facets: [
    { q: "watch", facets: "brand" },
    { price_max: 20_000, facets: "brand,condition,country" },
    { category: "watches", facets: "brand" },
  ],
  ...Object.fromEntries(
    ["newest", "price_asc", "price_desc"].map((sort) => [sort, [{ sort }, { q: "steel", sort }]]),
  ),
};

/** Reported apart: few offers match, and finding that out walks two long lists. */
const NARROW = [
  { q: "panerai", price_min: 5130, price_max: 5140 },
  { q: "steel", year_min: 1961, year_max: 1962 },
];

function writeCopies(folder, rows, copies, more = {}) {
  const path = join(folder, `${copies.join("-")}.csv`);
  for (const copy of copies) {
    const copied = rows.map((row) => ({ ...row, SKU: `${row.SKU}-${copy}`, ...more }));
    writeFileSync(path, stringify(copied, { header: copy === copies[0] }), { flag: "a" });
  }
  return path;
}

/** Lists the offers once more, to expire just after a run of cron, and waits for that. They are then overdue for most of a minute. */
async function addOverdue(market, { rows, category }, folder, cronAtMs, importSeconds) {
  const minutes = Math.ceil((Date.now() + 2 * importSeconds * SECOND_MS - cronAtMs) / MINUTE_MS);
  const expiresAtMs = cronAtMs + minutes * MINUTE_MS + 10 * SECOND_MS;
  const listings = writeCopies(folder, rows, ["overdue"], {
    "Expires at": new Date(expiresAtMs).toISOString(),
  });
  const { created } = await timeImport(market, { listings, category });
  await setTimeout(expiresAtMs + SECOND_MS - Date.now());
  return created;
}

/** The two servers take turns, so that a slow moment on the machine falls on both. */
async function compare(markets, searches) {
  const samples = markets.map(() => []);
  for (let index = 0; index < Math.max(SAMPLES, searches.length); index += 1) {
    for (const [size, market] of markets.entries()) {
      samples[size].push(
        await measure(searchUrl(market, searches[index % searches.length]), { headers: UNCACHED }),
      );
    }
  }
  const [ms, read] = ["ms", "read"].map((field) => samples.map((each) => percentile(each, field, 95)));
  return { ms, read, slowdown: ms[1] / ms[0] };
}

async function comparePages(market, search) {
  const pages = [await measure(searchUrl(market, search), { headers: UNCACHED })];
  while (pages.length < 100)
    pages.push(
      await measure(searchUrl(market, { ...search, cursor: pages.at(-1).body.next_cursor }), {
        headers: UNCACHED,
      }),
    );
  const [first, last] = [pages[0].read, pages[99].read];
  target(
    `page 100 of ${JSON.stringify(search)} reads what page 1 does, within 2% (${last} and ${first} rows)`,
    last <= first * 1.02,
  );
}

export async function benchScale(market, dataset, smallImport) {
  const { rows, category, queries } = dataset;
  heading(`${TIMES} times the offers (p95, at 1× / ${TIMES}×)`);
  const folder = temporaryFolder();
  const server = await startServer(["--empty", "--no-rate-limits"]);
  const cronAtMs = Date.now();
  try {
    const larger = { origin: server.origin, sellerKey: await newSellerKey(server) };
    const listings = writeCopies(folder, rows, [...Array(TIMES).keys()]);
    const { seconds, megabytes, created } = await timeImport(larger, { listings, category });
    const results = [];
    for (const [name, searches] of Object.entries({
      queries: queries.map(({ q }) => ({ q })),
      ...FAMILIES,
    })) {
      await compare([market, larger], searches.slice(0, SAMPLES));
      results.push({ name, ...(await compare([market, larger], searches)) });
    }
    results.push({
      name: "text and narrow range",
      isApart: true,
      ...(await compare([market, larger], NARROW)),
    });
    for (const search of [{ q: "steel" }, { q: "panerai", sort: "price_asc" }])
      await comparePages(larger, search);

    const overdue = await addOverdue(larger, dataset, folder, cronAtMs, smallImport.seconds);
    for (const name of ["broad", "category", "sentences", "facets"])
      results.push({
        name: `${name}, ${overdue} overdue`,
        ...(await compare([market, larger], FAMILIES[name])),
      });
    printTable(
      ["search", "ms", "slowdown", "rows read"],
      results.map(({ name, ms, read, slowdown }) => [
        name,
        ms.map((each) => each.toFixed(1)).join(" / "),
        slowdown.toFixed(2),
        read.join(" / "),
      ]),
    );
    const judged = results.filter(({ isApart }) => !isApart);
    const slow = judged.filter(({ slowdown }) => slowdown > TARGETS.slowdown).map(({ name }) => name);
    target(`p95 is at most ${TARGETS.slowdown} times as long ${slow.join(", ")}`, slow.length === 0);
    target(
      `p95 rows read are at most ${TARGETS.rowsRead}, or ${TARGETS.rowsWithFacets} with facets`,
      judged.every(
        ({ name, read }) =>
          Math.max(...read) <= (name.startsWith("facets") ? TARGETS.rowsWithFacets : TARGETS.rowsRead),
      ),
    );
    const slowdown = seconds / smallImport.seconds;
    target(
      `importing ${created} rows takes at most ${TARGETS.importSlowdown} times as long (${seconds.toFixed(1)} s, ${slowdown.toFixed(1)} times)`,
      slowdown <= TARGETS.importSlowdown,
    );
    target(`the CLI stays under ${TARGETS.megabytes} MB (${megabytes})`, megabytes < TARGETS.megabytes);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
