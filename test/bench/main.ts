import { cpus, totalmem } from "node:os";
import { newSellerKey, startServer } from "../cli/support.ts";
import { findDataset } from "./dataset.ts";
import { benchExchange } from "./exchange.ts";
import { benchImport } from "./import.ts";
import { benchLatency } from "./latency.ts";
import { benchMessages } from "./messages.ts";
import { benchRelevance } from "./relevance.ts";
import { benchTrade } from "./trade.ts";
import { benchWants } from "./wants.ts";

const dataset = findDataset(process.argv[2]);
if (process.argv[2] && !dataset) {
  console.error(
    "Usage: npm run bench [-- DIR], where DIR or DIR/watches holds listings.csv and queries.jsonl",
  );
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.version}`);

const server = await startServer(["--empty", "--no-rate-limits"]);
try {
  if (dataset) {
    const market = { origin: server.origin, sellerKey: await newSellerKey(server) };
    const skuById = await benchImport(market, dataset.listings);
    await benchRelevance(market, dataset.queries, skuById);
    await benchLatency(market, dataset.queries, [...skuById.keys()]);
  } else console.log("With no DIR of listings and queries, import and search are left out.");
  await benchTrade(server);
  await benchMessages(server, process.argv[2]);
  await benchExchange(server);
} finally {
  await server.stop();
}
await benchWants();
