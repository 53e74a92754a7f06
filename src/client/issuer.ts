import { calculateJwkThumbprint, type JWK } from "jose";
import { z } from "zod";

const CACHE_MS = 5 * 60 * 1000;
const TIMEOUT_MS = 5000;
/** Room for some hundreds of keys. */
const MAX_KEY_SET_BYTES = 64 * 1024;

type Keys = ReadonlyMap<string, JWK>;

export function trustedOrigin(url: string): string {
  const { origin, protocol, hostname } = new URL(url);
  if (protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return origin;
  throw new TypeError("The trusted origin must be https, unless it is loopback.");
}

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

async function download(url: string, jwk: z.ZodType<JWK>): Promise<Keys> {
  // A redirect would leave the trusted origin, and an HTTP cache would add its minutes to ours.
  const options = { redirect: "manual", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  const response = await fetch(url, options);
  if (response.status !== 200) {
    await response.body?.cancel();
    throw new Error(`The answer was HTTP ${response.status}`);
  }
  const published = z
    .object({ keys: z.array(jwk) })
    .parse(await new Response(response.body?.pipeThrough(atMost(MAX_KEY_SET_BYTES))).json());
  // Each key goes by its own thumbprint, so a kid cannot come to mean another key.
  const named = published.keys.map(async (key) => [await calculateJwkThumbprint(key), key] as const);
  return new Map(await Promise.all(named));
}

interface KeySet {
  /** Where an issuer publishes it. */
  readonly path: string;
  readonly jwk: z.ZodType<JWK>;
  readonly Rejected: new (reason: "unknown_key" | "keys_unavailable", options?: ErrorOptions) => Error;
}

/** A look-up makes at most one request, and only when the kid is not among keys read in the last 5 minutes. */
export function keyFinder({ path, jwk, Rejected }: KeySet): (origin: string, kid: string) => Promise<JWK> {
  const cached = new Map<string, { keys: Keys; staleAtMs: number }>();
  const refreshing = new Map<string, Promise<Keys>>();

  async function load(origin: string): Promise<Keys> {
    const staleAtMs = Date.now() + CACHE_MS;
    const keys = await download(origin + path, jwk);
    cached.set(origin, { keys, staleAtMs });
    return keys;
  }

  /** Verifications that overlap share one request. */
  function refresh(origin: string): Promise<Keys> {
    const pending = refreshing.get(origin) ?? load(origin).finally(() => refreshing.delete(origin));
    refreshing.set(origin, pending);
    return pending.catch((cause) => {
      throw new Rejected("keys_unavailable", { cause });
    });
  }

  return async (origin, kid) => {
    const kept = cached.get(origin);
    const known = kept && Date.now() < kept.staleAtMs ? kept.keys.get(kid) : undefined;
    const key = known ?? (await refresh(origin)).get(kid);
    if (!key) throw new Rejected("unknown_key");
    return key;
  };
}
