export const UNCACHED = { "Cache-Control": "no-cache" };

/** One request, timed to the last byte, with the D1 work that the server says it did. */
export async function measure(url, init) {
  const started = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  const ms = performance.now() - started;
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  const timing = /calls=(\d+) read=(\d+) written=(\d+)/.exec(response.headers.get("Server-Timing"));
  if (!timing) throw new Error(`${url} answered without Server-Timing`);
  const [calls, read, written] = timing.slice(1).map(Number);
  return { ms, calls, read, written, body: JSON.parse(text) };
}

export function searchUrl({ origin }, q) {
  return `${origin}/api/v1/offers?${new URLSearchParams({ q, limit: "10" })}`;
}

/** By nearest rank. */
export function percentile(samples, field, percent) {
  const sorted = samples.map((sample) => sample[field]).sort((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

export function heading(text) {
  console.log(`\n${text}`);
}

export function target(text, isMet) {
  console.log(`${isMet ? "met   " : "MISSED"}  ${text}`);
}
