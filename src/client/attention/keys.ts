import { calculateJwkThumbprint, type JWK } from "jose";
import { z } from "zod";
import { AttentionRejected } from "./rejection.ts";

const CACHE_MS = 5 * 60 * 1000;
const TIMEOUT_MS = 5000;
/** Room for some hundreds of keys. */
const MAX_KEY_SET_BYTES = 64 * 1024;

const keySet = z.object({
  keys: z.array(z.object({ kty: z.literal("OKP"), crv: z.literal("Ed25519"), x: z.string() })),
});

type Keys = ReadonlyMap<string, JWK>;

const cached = new Map<string, { keys: Keys; staleAtMs: number }>();
const refreshing = new Map<string, Promise<Keys>>();

function atMost(maxBytes: number): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Error(`The answer is larger than ${maxBytes} bytes`);
      controller.enqueue(chunk);
    },
  });
}

async function download(origin: string): Promise<Keys> {
  const staleAtMs = Date.now() + CACHE_MS;
  // A redirect would leave the trusted origin, and an HTTP cache would add its minutes to ours.
  const options = { redirect: "manual", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  const response = await fetch(`${origin}/notification-keys.json`, options);
  if (response.status !== 200) {
    await response.body?.cancel();
    throw new Error(`The answer was HTTP ${response.status}`);
  }
  const published = keySet.parse(
    await new Response(response.body?.pipeThrough(atMost(MAX_KEY_SET_BYTES))).json(),
  );
  // Each key goes by its own thumbprint, so a kid cannot come to mean another key.
  const named = published.keys.map(async (key) => [await calculateJwkThumbprint(key), key] as const);
  const keys = new Map(await Promise.all(named));
  cached.set(origin, { keys, staleAtMs });
  return keys;
}

/** Verifications that overlap share one request. */
function refresh(origin: string): Promise<Keys> {
  const pending = refreshing.get(origin) ?? download(origin).finally(() => refreshing.delete(origin));
  refreshing.set(origin, pending);
  return pending.catch((cause) => {
    throw new AttentionRejected("keys_unavailable", { cause });
  });
}

/** Makes at most one request, and only when the kid is not among keys read in the last 5 minutes. */
export async function findKey(origin: string, kid: string): Promise<JWK> {
  const kept = cached.get(origin);
  const known = kept && Date.now() < kept.staleAtMs ? kept.keys.get(kid) : undefined;
  const key = known ?? (await refresh(origin)).get(kid);
  if (!key) throw new AttentionRejected("unknown_key");
  return key;
}
