import { printTable } from "../../src/cli/output.ts";
import { heading, mean, measure, percentile, searchUrl, target, UNCACHED } from "./measure.ts";

const MAX_SEARCH_ROUND_TRIPS = 2;
const MAX_COMMAND_ROUND_TRIPS = 3;

function createDraft({ origin, sellerKey }, title) {
  return measure(`${origin}/api/v1/my/offers`, {
    method: "POST",
    headers: { Authorization: `Bearer ${sellerKey}`, "Idempotency-Key": crypto.randomUUID() },
    body: JSON.stringify({ sku: crypto.randomUUID(), category: "watches", title }),
  });
}

/** The kinds of request take turns, so that a slow moment on the machine falls on all alike. */
async function sample(market, queries, offerIds, rivals) {
  const samples = {
    detail: [],
    uncached: [],
    cached: [],
    command: [],
    rivals: Object.keys(rivals).map(() => []),
  };
  for (const [index, { q }] of queries.entries()) {
    const offerId = offerIds[Math.floor((index * offerIds.length) / queries.length)];
    const url = searchUrl(market, { q });
    samples.detail.push(await measure(`${market.origin}/api/v1/offers/${offerId}`));
    samples.uncached.push(await measure(url, { headers: UNCACHED }));
    // Fills the cache, which the command in between gives time to settle.
    await measure(url);
    samples.command.push(await createDraft(market, `Draft ${index}`));
    for (const [which, search] of Object.values(rivals).entries())
      samples.rivals[which].push(await search(q));
    samples.cached.push(await measure(url));
  }
  return samples;
}

export async function benchLatency(market, queries, offerIds, rivals = {}) {
  heading("Latency and D1 work (p50 / p95)");
  const {
    detail,
    uncached,
    cached,
    command,
    rivals: theirs,
  } = await sample(market, queries, offerIds, rivals);
  const both = (figureAt) => `${figureAt(50)} / ${figureAt(95)}`;
  const row = (name, samples) => [
    name,
    both((p) => percentile(samples, "ms", p).toFixed(1)),
    both((p) => (percentile(samples, "ms", p) / percentile(detail, "ms", p)).toFixed(2)),
    ...["calls", "read", "written"].map((field) => both((p) => percentile(samples, field, p) ?? "-")),
  ];
  printTable(
    ["request", "ms", "× detail", "round trips", "rows read", "rows written"],
    [
      row("offer detail", detail),
      row("search, uncached", uncached),
      row("search, cached", cached),
      row("command (new draft)", command),
      ...Object.keys(rivals).map((name, which) => row(name, theirs[which])),
    ],
  );
  console.log(`An uncached search reads ${Math.round(mean(uncached, "read"))} rows on average.`);
  const median = (samples) => percentile(samples, "ms", 50);
  target("uncached p50 is at most twice an offer read", median(uncached) <= 2 * median(detail));
  for (const [which, name] of Object.keys(rivals).entries())
    target(`cached p50 is no slower than ${name}`, median(cached) <= median(theirs[which]));
  for (const [name, samples, limit] of [
    ["a search with no key", uncached, MAX_SEARCH_ROUND_TRIPS],
    ["an uncontended command", command, MAX_COMMAND_ROUND_TRIPS],
  ]) {
    const most = percentile(samples, "calls", 100);
    target(`${name} takes at most ${limit} round trips (the most was ${most})`, most <= limit);
  }
}
