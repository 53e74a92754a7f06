import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { newSellerKey, startServer } from "../cli/support.ts";
import { findDataset } from "./dataset.ts";
import { benchExchange } from "./exchange.ts";
import { benchImport } from "./import.ts";
import { benchLatency } from "./latency.ts";
import { startMeilisearch } from "./meilisearch.ts";
import { benchMessages } from "./messages.ts";
import { benchParsers } from "./parsers.ts";
import { benchRelevance } from "./relevance.ts";
import { benchScale } from "./scale.ts";
import { benchTrade } from "./trade.ts";
import { benchWants } from "./wants.ts";

const SECTIONS = ["search", "scale", "trade", "messages", "exchange", "wants", "parsers"];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const [folder] = positionals;
const chosen = values.only?.split(",") ?? SECTIONS;
const dataset = findDataset(folder);
if ((folder && !dataset) || chosen.some((section) => !SECTIONS.includes(section))) {
  console.error(
    `Usage: npm run bench [-- DIR] [--only ${SECTIONS}]\nDIR or DIR/watches holds listings.csv and queries.jsonl.`,
  );
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.version}`);

async function benchSearch(market, skuById) {
  const meilisearch = await startMeilisearch(dataset.listings);
  console.log(
    `\n${meilisearch?.version ?? "Meilisearch is not on PATH or in MEILISEARCH_PATH, so nothing is compared with it."}`,
  );
  try {
    await benchRelevance(market, dataset.queries, skuById, meilisearch?.engines);
    await benchLatency(market, dataset.queries, [...skuById.keys()], meilisearch?.engines);
  } finally {
    await meilisearch?.stop();
  }
}

const server = await startServer(["--empty", "--no-rate-limits"]);
try {
  if (!dataset) console.log("With no DIR of listings and queries, import and search are left out.");
  else if (chosen.includes("search") || chosen.includes("scale")) {
    const market = { origin: server.origin, sellerKey: await newSellerKey(server) };
    const imported = await benchImport(market, dataset.listings);
    if (chosen.includes("search")) await benchSearch(market, imported.skuById);
    if (chosen.includes("scale")) await benchScale(market, dataset, imported);
  }
  if (chosen.includes("trade")) await benchTrade(server);
  if (chosen.includes("messages")) await benchMessages(server, folder);
  if (chosen.includes("exchange")) await benchExchange(server);
} finally {
  await server.stop();
}
if (chosen.includes("wants")) await benchWants();
if (chosen.includes("parsers")) await benchParsers();
