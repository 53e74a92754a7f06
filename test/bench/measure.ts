import { searchUrl as linkTo } from "../../src/market/search/links.ts";

export const UNCACHED = { "Cache-Control": "no-cache" };

/** One request, timed to the last byte. */
export async function timed(url, init) {
  const started = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  const ms = performance.now() - started;
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return { ms, headers: response.headers, body: JSON.parse(text) };
}

/** The same, with the D1 work that Souk says it did. */
export async function measure(url, init) {
  const { ms, headers, body } = await timed(url, init);
  const timing = /calls=(\d+) read=(\d+) written=(\d+)/.exec(headers.get("Server-Timing"));
  if (!timing) throw new Error(`${url} answered without Server-Timing`);
  const [calls, read, written] = timing.slice(1).map(Number);
  return { ms, calls, read, written, body };
}

export function searchUrl({ origin }, search) {
  return linkTo(origin, { limit: 10 }, search);
}

export function mean(samples, field) {
  return samples.reduce((sum, sample) => sum + sample[field], 0) / samples.length;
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
