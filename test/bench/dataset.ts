import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The listings' path, and the queries as `{kind, q, relevant}`, where `relevant` holds SKUs. */
export function findDataset(given) {
  if (!given) return undefined;
  // npm runs scripts in the project's root, wherever the command was typed.
  const parent = resolve(process.env.INIT_CWD ?? ".", given);
  const folder = [parent, join(parent, "watches")].find((candidate) =>
    ["listings.csv", "queries.jsonl"].every((name) => existsSync(join(candidate, name))),
  );
  if (!folder) return undefined;
  const lines = readFileSync(join(folder, "queries.jsonl"), "utf8").split("\n");
  return {
    listings: join(folder, "listings.csv"),
    queries: lines.filter((line) => line.trim()).map((line) => JSON.parse(line)),
  };
}
