import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { newSellerKey, startServer } from "../cli/support.ts";
import { startBaselines } from "./baselines.ts";
import { benchCostly } from "./costly.ts";
import { findDataset } from "./dataset.ts";
import { benchExchange } from "./exchange.ts";
import { benchFeed } from "./feed.ts";
import { benchImport, skusById, timeImport } from "./import.ts";
import { benchLatency } from "./latency.ts";
import { startMeilisearch } from "./meilisearch.ts";
import { benchMessages } from "./messages.ts";
import { benchParsers } from "./parsers.ts";
import { benchPriceGuide } from "./price-guide.ts";
import { benchRelevance } from "./relevance.ts";
import { benchScale } from "./scale.ts";
import { benchScreening } from "./screening.ts";
import { benchTrade } from "./trade.ts";
import { benchTypedQueries } from "./typed-queries.ts";
import { benchWants } from "./wants.ts";

const SECTIONS = [
  "typed",
  "search",
  "costly",
  "scale",
  "feed",
  "trade",
  "messages",
  "screening",
  "exchange",
  "wants",
  "parsers",
];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const [folder] = positionals;
const chosen = values.only?.split(",") ?? SECTIONS;
const [watches, hardware] = ["watches", "hardware"].map((name) => findDataset(folder, name));
if ((folder && !watches && !hardware) || chosen.some((section) => !SECTIONS.includes(section))) {
  console.error(
    `Usage: npm run bench [-- DIR] [--only ${SECTIONS}]\nDIR/watches and DIR/hardware each hold listings.csv and queries.jsonl.`,
  );
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.version}`);

/** Runs `use` with an empty server. */
async function withServer(use) {
  const server = await startServer(["--empty", "--no-rate-limits"]);
  try {
    await use(server, { origin: server.origin, sellerKey: await newSellerKey(server) });
  } finally {
    await server.stop();
  }
}

/** Runs `use` with the baselines and Meilisearch's engines, all loaded with the set's listings. */
async function withBaselines({ rows }, use) {
  const meilisearch = await startMeilisearch(rows);
  console.log(
    `\n${meilisearch?.version ?? "Meilisearch is not on PATH or in MEILISEARCH_PATH, so nothing is compared with it."}`,
  );
  try {
    const baselines = await startBaselines(rows);
    await use(baselines, meilisearch?.engines).finally(baselines.stop);
  } finally {
    await meilisearch?.stop();
  }
}

const runs = (...sections) => sections.some((section) => chosen.includes(section));

if (!folder) console.log("With no DIR of listings and queries, import and search are left out.");

if (hardware && runs("typed"))
  await withServer(async (_, market) => {
    const skuById = skusById(await timeImport(market, hardware));
    await withBaselines(hardware, ({ bm25 }, engines) =>
      benchTypedQueries(market, hardware.queries, skuById, { ...engines, "FTS5, any word, BM25": bm25 }),
    );
  });

await withServer(async (server, market) => {
  if (watches && runs("search", "costly", "scale")) {
    const imported = await benchImport(market, watches);
    const offerIds = [...imported.skuById.keys()];
    if (runs("search")) {
      await withBaselines(watches, async ({ floor }, engines) => {
        await benchRelevance(market, watches.queries, imported.skuById, engines);
        await benchLatency(market, watches.queries, offerIds, floor, engines);
      });
      await benchPriceGuide(market, offerIds);
    }
    if (runs("costly")) await benchCostly(market, watches.queries);
    if (runs("scale")) await benchScale(market, watches, imported);
  }
  if (runs("trade")) await benchTrade(server);
  if (runs("messages")) await benchMessages(server, folder);
  if (runs("exchange")) await benchExchange(server);
});
if (watches && runs("feed")) await benchFeed(watches);
if (runs("screening")) await withServer((server) => benchScreening(server, folder));
if (runs("wants")) await benchWants();
if (runs("parsers")) await benchParsers();
