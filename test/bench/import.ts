import { printTable } from "../../src/cli/output.ts";
import { souk } from "../cli/support.ts";
import { heading, target } from "./measure.ts";

const TARGET_SECONDS = 60;
const FLAGS = ["--currency", "USD", "--country", "US", "--publish", "--json"];

const REPORT_MEMORY = 'process.on("exit", () => console.error("peak kB", process.resourceUsage().maxRSS))';

export async function timeImport({ origin, sellerKey }, { listings, category }) {
  const started = performance.now();
  const env = {
    SOUK_URL: origin,
    SOUK_KEY: sellerKey,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}`,
  };
  const { stdout, stderr } = await souk(["offers", "import", listings, "--category", category, ...FLAGS], {
    env,
  });
  const seconds = (performance.now() - started) / 1000;
  const report = JSON.parse(stdout || "{}");
  if (!report.rows) throw new Error(`The import failed:\n${stderr}`);
  return { seconds, megabytes: Math.round(/peak kB (\d+)/.exec(stderr)[1] / 1000), ...report };
}

/** Search does not show SKUs. */
export function skusById({ rows }) {
  return new Map(rows.filter((row) => row.public_id).map((row) => [row.public_id, row.sku]));
}

export async function benchImport(market, dataset) {
  heading("Import");
  const first = await timeImport(market, dataset);
  const second = await timeImport(market, dataset);
  printTable(
    ["run", "seconds", "rows/s", "created", "updated", "unchanged", "rejected"],
    Object.entries({ first, second }).map(([name, run]) => [
      name,
      run.seconds.toFixed(1),
      Math.round(run.rows.length / run.seconds),
      run.created,
      run.updated,
      run.unchanged,
      run.rejected,
    ]),
  );
  target(`the import takes under ${TARGET_SECONDS} s`, first.seconds < TARGET_SECONDS);
  target("every row is created", first.created === first.rows.length);
  target("a second run leaves every row unchanged", second.unchanged === second.rows.length);
  return { seconds: first.seconds, skuById: skusById(first) };
}
