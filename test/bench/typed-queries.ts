import { printTable } from "../../src/cli/output.ts";
import { heading, mean, measure, searchUrl, target, UNCACHED } from "./measure.ts";

const TARGETS = { ndcg: 0.47, empty: 0.01 };

/** Search is developed on the first, third and so on, and the rest are only ever scored. */
const HALVES = { "developed on": (_, line) => line % 2 === 0, "held out": (_, line) => line % 2 === 1 };

function discounted(gains) {
  return gains.slice(0, 10).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);
}

/** A grade runs from 1 to 3, and a product that nobody rated counts as 1. */
function ndcg(skus, judged) {
  const ideal = discounted(
    Object.values(judged)
      .map((grade) => grade - 1)
      .sort((a, b) => b - a),
  );
  return ideal && discounted(skus.map((sku) => (judged[sku] ?? 1) - 1)) / ideal;
}

export async function benchTypedQueries(market, queries, skuById, others) {
  heading(`${queries.length} searches that people typed (nDCG@10)`);
  async function souk(q) {
    const { body } = await measure(searchUrl(market, { q }), { headers: UNCACHED });
    return { skus: [...body.items, ...body.near_matches].map((item) => skuById.get(item.public_id)) };
  }
  const results = [];
  for (const [name, search] of Object.entries({ Souk: souk, ...others })) {
    const scored = [];
    for (const { q, judged } of queries) {
      const { skus } = await search(q);
      scored.push({ score: ndcg(skus, judged), empty: Number(skus.length === 0) });
    }
    const halves = Object.values(HALVES).map((isIn) => mean(scored.filter(isIn), "score"));
    results.push({ name, halves, all: mean(scored, "score"), empty: mean(scored, "empty") });
  }
  printTable(
    ["engine", ...Object.keys(HALVES), "all", "empty"],
    results.map(({ name, halves, all, empty }) => [
      name,
      ...[...halves, all].map((score) => score.toFixed(3)),
      `${(empty * 100).toFixed(1)}%`,
    ]),
  );
  const [ours] = results;
  target(`${TARGETS.ndcg} overall`, ours.all >= TARGETS.ndcg);
  target(`${TARGETS.ndcg} on the half that was held out`, ours.halves[1] >= TARGETS.ndcg);
  target(`at most ${TARGETS.empty * 100}% find nothing`, ours.empty <= TARGETS.empty);
}
