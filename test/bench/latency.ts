import { printTable } from "../../src/cli/output.ts";
import { heading, mean, measure, percentile, searchUrl, target, UNCACHED } from "./measure.ts";

const MAX_SEARCH_ROUND_TRIPS = 2;
const MAX_COMMAND_ROUND_TRIPS = 3;
const TARGETS = { detail: 1.5, uncached: 2, cached: 0.7 };

function createDraft({ origin, sellerKey }, title) {
  return measure(`${origin}/api/v1/my/offers`, {
    method: "POST",
    headers: { Authorization: `Bearer ${sellerKey}`, "Idempotency-Key": crypto.randomUUID() },
    body: JSON.stringify({ sku: crypto.randomUUID(), category: "watches", title }),
  });
}

/** The kinds of request take turns, so that a slow moment on the machine falls on all alike. */
async function sample(market, queries, offerIds, floor, others) {
  const samples = {
    bare: [],
    detail: [],
    uncached: [],
    cached: [],
    command: [],
    others: Object.keys(others).map(() => []),
  };
  for (const [index, { q }] of queries.entries()) {
    const offerId = offerIds[Math.floor((index * offerIds.length) / queries.length)];
    const url = searchUrl(market, { q });
    samples.bare.push(await floor(index));
    samples.detail.push(await measure(`${market.origin}/api/v1/offers/${offerId}`));
    samples.uncached.push(await measure(url, { headers: UNCACHED }));
    // Fills the cache, which the command in between gives time to settle.
    await measure(url);
    samples.command.push(await createDraft(market, `Draft ${index}`));
    for (const [which, search] of Object.values(others).entries())
      samples.others[which].push(await search(q));
    samples.cached.push(await measure(url));
  }
  return samples;
}

export async function benchLatency(market, queries, offerIds, floor, others = {}) {
  heading("Latency and D1 work (p50 / p95)");
  const {
    bare,
    detail,
    uncached,
    cached,
    command,
    others: theirs,
  } = await sample(market, queries, offerIds, floor, others);
  const both = (figureAt) => `${figureAt(50)} / ${figureAt(95)}`;
  const row = (name, samples) => [
    name,
    both((p) => percentile(samples, "ms", p).toFixed(1)),
    both((p) => (percentile(samples, "ms", p) / percentile(bare, "ms", p)).toFixed(2)),
    ...["calls", "read", "written"].map((field) => both((p) => percentile(samples, field, p) ?? "-")),
  ];
  printTable(
    ["request", "ms", "× floor", "round trips", "rows read", "rows written"],
    [
      row("bare Worker, one read", bare),
      row("offer detail", detail),
      row("search, uncached", uncached),
      row("search, cached", cached),
      row("command (new draft)", command),
      ...Object.keys(others).map((name, which) => row(name, theirs[which])),
    ],
  );
  console.log(`An uncached search reads ${Math.round(mean(uncached, "read"))} rows on average.`);
  const compare = (name, samples, most, otherName, others) => {
    const ratio = percentile(samples, "ms", 50) / percentile(others, "ms", 50);
    target(`${name} p50 is at most ${most} times ${otherName} (${ratio.toFixed(2)})`, ratio <= most);
  };
  compare("offer detail", detail, TARGETS.detail, "the floor", bare);
  const [engine] = Object.keys(others);
  if (engine) {
    compare("uncached", uncached, TARGETS.uncached, engine, theirs[0]);
    compare("cached", cached, TARGETS.cached, engine, theirs[0]);
  }
  for (const [name, samples, limit] of [
    ["a search with no key", uncached, MAX_SEARCH_ROUND_TRIPS],
    ["an uncontended command", command, MAX_COMMAND_ROUND_TRIPS],
  ]) {
    const most = percentile(samples, "calls", 100);
    target(`${name} takes at most ${limit} round trips (the most was ${most})`, most <= limit);
  }
}
