import QuickLRU from "quick-lru";
import { SECOND_MS } from "../clock.ts";
import { canonicalJson, sha256Hex } from "../hashes.ts";
import type { Answer, Runtime } from "./call.ts";

const CACHE_NAME = "answers";

interface Entry {
  readonly storedAtMs: number;
  readonly body: unknown;
}

/** In front of the Cache API, which is a hop away and may not work at all on a workers.dev address. */
const inMemory = new QuickLRU<string, Entry>({ maxSize: 100 });

/** Keyed by validated input, so every surface and every spelling of a request shares one entry. */
export async function throughEdgeCache(
  runtime: Runtime,
  key: unknown,
  seconds: number,
  compute: () => Promise<Answer>,
): Promise<Answer> {
  const url = `${runtime.config.origin}/cache/${sha256Hex(canonicalJson(key))}`;
  const startedAtMs = Date.now();
  const ageOf = ({ storedAtMs }: Entry): number => Math.ceil((startedAtMs - storedAtMs) / SECOND_MS);
  const ifFresh = (entry: Entry | undefined): Entry | undefined =>
    entry && ageOf(entry) >= 0 && ageOf(entry) <= seconds ? entry : undefined;

  const hit =
    ifFresh(inMemory.get(url)) ?? ifFresh(await (await (await caches.open(CACHE_NAME)).match(url))?.json());
  if (hit) {
    inMemory.set(url, hit);
    return { status: 200, body: hit.body, ageSeconds: ageOf(hit) };
  }
  const answer = await compute();
  const entry: Entry = { storedAtMs: startedAtMs, body: answer.body };
  inMemory.set(url, entry);
  const stored = Response.json(entry, { headers: { "Cache-Control": `max-age=${seconds}` } });
  runtime.defer(caches.open(CACHE_NAME).then((cache) => cache.put(url, stored)));
  return answer;
}
