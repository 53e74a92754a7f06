import { printTable } from "../../src/cli/output.ts";
import { heading, measure, searchUrl, UNCACHED } from "./measure.ts";

/** The relevant offers among the first ten, out of as many as could have been there. */
function score(found, relevant) {
  return found.filter((sku) => relevant.includes(sku)).length / Math.min(10, relevant.length);
}

export async function benchRelevance(market, queries, skuById) {
  heading("Search score");
  const scored = [];
  for (const { kind, q, relevant } of queries) {
    const { body } = await measure(searchUrl(market, q), { headers: UNCACHED });
    const found = body.items.map((item) => skuById.get(item.public_id));
    scored.push({ kind, score: score(found, relevant) });
  }
  const row = (name, group) => {
    const mean = group.reduce((sum, query) => sum + query.score, 0) / group.length;
    return [name, group.length, mean.toFixed(3)];
  };
  const kinds = [...new Set(scored.map(({ kind }) => kind))];
  const byKind = kinds.map((kind) =>
    row(
      kind,
      scored.filter((query) => query.kind === kind),
    ),
  );
  printTable(["kind", "queries", "score"], [...byKind, row("all", scored)]);
}
