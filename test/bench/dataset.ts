import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";

/** One set's listings and queries, which are in the folder of that name under `given`. */
export function findDataset(given, name) {
  if (!given) return undefined;
  // npm runs scripts in the project's root, wherever the command was typed.
  const folder = resolve(process.env.INIT_CWD ?? ".", given, name);
  if (!["listings.csv", "queries.jsonl"].every((file) => existsSync(join(folder, file)))) return undefined;
  const lines = readFileSync(join(folder, "queries.jsonl"), "utf8").split("\n");
  const listings = join(folder, "listings.csv");
  return {
    category: name,
    listings,
    rows: parse(readFileSync(listings), { columns: true, bom: true }),
    queries: lines.filter((line) => line.trim()).map((line) => JSON.parse(line)),
  };
}
