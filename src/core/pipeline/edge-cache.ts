import { type SQL, sql } from "drizzle-orm";
import QuickLRU from "quick-lru";
import { type Instant, SECOND_MS } from "../clock.ts";
import type { Reader } from "../database/reader.ts";
import { canonicalJson, sha256Hex } from "../hashes.ts";
import type { EdgePolicy } from "../operation.ts";
import type { Answer, Runtime } from "./call.ts";
import { cacheVersion } from "./tables.ts";

// The Cache API can be purged only one location at a time, and no isolate can reach another's memory. So each entry
// carries the version that it was made under, and an isolate serves it only while it has lately seen that version.

const CACHE_NAME = "answers";

/** The longest that anyone may show an answer which the database no longer stands by. */
export const MAX_STALE_SECONDS = 2;
/** From this age on the version is read again in the background, so that a busy isolate never waits for it. */
const REFRESH_AFTER_MS = SECOND_MS;

interface Entry {
  readonly storedAtMs: number;
  readonly expiresAtMs: number;
  readonly version: number;
  readonly body: unknown;
}

interface Source {
  readonly db: Reader;
  /** Its reads are not counted as the call's. */
  backgroundDb(): Reader;
  readonly now: Instant;
  /** Reads through `db`. */
  compute(): Promise<Answer>;
}

/** In front of the Cache API, which is a hop away and may not work at all on a workers.dev address. */
const inMemory = new QuickLRU<string, Entry>({ maxSize: 100 });

/** Replaced whole when it is forgotten, so that a read which began earlier cannot bring it back. */
let seen: { version?: number; atMs: number; refreshedAtMs: number } = { atMs: 0, refreshedAtMs: 0 };

/** Among a batch's writes, it ends every cached answer. */
export const invalidateCache: SQL = sql`
  insert into ${cacheVersion} (id, version) values (1, 1) on conflict do update set version = version + 1`;

/** For the isolate that has just committed `invalidateCache`, which need not wait to learn of it. */
export function forgetCacheVersion(): void {
  seen = { atMs: 0, refreshedAtMs: 0 };
}

async function readVersion(db: Reader): Promise<number> {
  const [noted, atMs] = [seen, Date.now()];
  const version = (await db.select().from(cacheVersion).get())?.version ?? 0;
  const isOvertaken = noted.atMs > atMs && noted.atMs <= Date.now();
  if (!isOvertaken) Object.assign(noted, { version, atMs, refreshedAtMs: atMs });
  return version;
}

async function currentVersion(runtime: Runtime, { db, backgroundDb }: Source): Promise<number> {
  const nowMs = Date.now();
  const ageMs = nowMs - seen.atMs;
  if (seen.version === undefined || ageMs < 0 || ageMs >= MAX_STALE_SECONDS * SECOND_MS)
    return readVersion(db);
  if (nowMs - seen.refreshedAtMs >= REFRESH_AFTER_MS) {
    seen.refreshedAtMs = nowMs;
    // If it fails, a later call reads the version itself and reports the fault.
    runtime.defer(readVersion(backgroundDb()).catch(() => undefined));
  }
  return seen.version;
}

/** Keyed by validated input, so every surface and every spelling of a request shares one entry. */
export async function throughEdgeCache(
  runtime: Runtime,
  key: unknown,
  { seconds, deadline }: EdgePolicy,
  source: Source,
): Promise<Answer> {
  const url = `${runtime.config.origin}/cache/${sha256Hex(canonicalJson(key))}`;
  const startedAtMs = Date.now();
  const ifCurrent = async (entry: Entry | undefined): Promise<Entry | undefined> => {
    const isFresh = entry && entry.storedAtMs <= startedAtMs && startedAtMs < entry.expiresAtMs;
    return isFresh && entry.version === (await currentVersion(runtime, source)) ? entry : undefined;
  };

  const hit =
    (await ifCurrent(inMemory.get(url))) ??
    (await ifCurrent(await (await (await caches.open(CACHE_NAME)).match(url))?.json()));
  if (hit) {
    inMemory.set(url, hit);
    const ageSeconds = Math.ceil(Math.max(startedAtMs - seen.atMs, 0) / SECOND_MS);
    return { status: 200, body: hit.body, ageSeconds: Math.min(ageSeconds, MAX_STALE_SECONDS) };
  }
  // These two join the answer's first round trip, so the answer is never older than its version.
  const [version, [next], answer] = await Promise.all([
    readVersion(source.db),
    source.db.all<{ at: Instant | null }>(sql`select (${deadline(source.now)}) as at`),
    source.compute(),
  ]);
  const expiresAtMs = Math.min(startedAtMs + seconds * SECOND_MS, next?.at ? Date.parse(next.at) : Infinity);
  const entry: Entry = { storedAtMs: startedAtMs, expiresAtMs, version, body: answer.body };
  inMemory.set(url, entry);
  const stored = Response.json(entry, { headers: { "Cache-Control": `max-age=${seconds}` } });
  runtime.defer(caches.open(CACHE_NAME).then((cache) => cache.put(url, stored)));
  return answer;
}
