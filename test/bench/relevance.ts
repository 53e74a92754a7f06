import { printTable } from "../../src/cli/output.ts";
import { heading, mean, measure, searchUrl, target, UNCACHED } from "./measure.ts";

const TARGETS = { overall: 0.98, eachKind: 0.95 };

/** The relevant offers among the first ten, out of as many as could have been there. */
function score(found, relevant) {
  return found.filter((sku) => relevant.includes(sku)).length / Math.min(10, relevant.length);
}

export async function benchRelevance(market, queries, skuById, baselines) {
  heading("Search score");
  async function souk(q) {
    const { body } = await measure(searchUrl(market, { q }), { headers: UNCACHED });
    return { skus: body.items.map((item) => skuById.get(item.public_id)) };
  }
  const kinds = [...new Set(queries.map(({ kind }) => kind))];
  const results = [];
  for (const [name, search] of Object.entries({ Souk: souk, ...baselines })) {
    const scored = [];
    for (const { kind, q, relevant } of queries)
      scored.push({ kind, score: score((await search(q)).skus, relevant) });
    const byKind = kinds.map((kind) =>
      mean(
        scored.filter((query) => query.kind === kind),
        "score",
      ),
    );
    results.push({ name, byKind, overall: mean(scored, "score") });
  }
  printTable(
    ["engine", ...kinds, "all"],
    results.map(({ name, byKind, overall }) => [
      name,
      ...[...byKind, overall].map((each) => each.toFixed(3)),
    ]),
  );
  const [ours, ...others] = results;
  target(`${TARGETS.overall} overall`, ours.overall >= TARGETS.overall);
  target(`${TARGETS.eachKind} for each kind`, Math.min(...ours.byKind) >= TARGETS.eachKind);
  for (const { name, overall } of others) target(`no lower than ${name}`, ours.overall >= overall);
}
