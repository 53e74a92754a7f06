import { SECOND_MS } from "../clock.ts";
import { canonicalJson, sha256Hex } from "../hashes.ts";
import type { Answer, Runtime } from "./call.ts";

interface Entry {
  readonly storedAtMs: number;
  readonly body: unknown;
}

/** Keyed by validated input, so every surface and every spelling of a request shares one entry. */
export async function throughEdgeCache(
  runtime: Runtime,
  key: unknown,
  seconds: number,
  compute: () => Promise<Answer>,
): Promise<Answer> {
  const cache = await caches.open("answers");
  const url = `${runtime.config.origin}/cache/${sha256Hex(canonicalJson(key))}`;
  const startedAtMs = Date.now();
  const hit: Entry | undefined = await (await cache.match(url))?.json();
  if (hit) {
    const ageSeconds = Math.ceil((startedAtMs - hit.storedAtMs) / SECOND_MS);
    if (ageSeconds >= 0 && ageSeconds <= seconds) return { status: 200, body: hit.body, ageSeconds };
  }
  const answer = await compute();
  const entry: Entry = { storedAtMs: startedAtMs, body: answer.body };
  runtime.defer(cache.put(url, Response.json(entry, { headers: { "Cache-Control": `max-age=${seconds}` } })));
  return answer;
}
