import { concatBytes } from "@noble/hashes/utils.js";
import { parse as parseHost } from "tldts";
import { PROTOCOL_VERSION } from "./protocol.ts";

const MAX_REPLY_BYTES = 64 * 1024;

export function isLoopback(url: string | URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** A name under a public suffix, and never an address. `.example` is accepted so that the docs' examples work. */
export function isPublicHost(hostname: string): boolean {
  const { domain, isIcann, isPrivate, publicSuffix } = parseHost(hostname, { allowPrivateDomains: true });
  return (
    domain !== null && (isIcann || isPrivate || publicSuffix === "example") && !hostname.endsWith(".arpa")
  );
}

/** Public `https` with no credentials. A server on a laptop may also reach that laptop. */
export function isReachable(text: string, { isLocal }: { isLocal: boolean }): boolean {
  // The parser forgives spaces, backslashes and missing slashes, which other software would read differently.
  if (!/^https?:\/\/[^\s\\/][^\s\\]*$/i.test(text) || /\p{Cc}/u.test(text) || !URL.canParse(text))
    return false;
  const url = new URL(text);
  if (url.username || url.password) return false;
  return isLoopback(url) ? isLocal : url.protocol === "https:" && isPublicHost(url.hostname);
}

export function withoutUser(url: string): string {
  return url.replace(/^(https?:\/\/)[^/?#\\]*@/i, "$1");
}

/** Reads no further than `maxBytes`, and gives undefined if there is more. The rest is left for the caller. */
export async function readAtMost(
  stream: ReadableStream<Uint8Array> | null,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return concatBytes(...chunks);
}

/** The text of a 2xx answer, or a short code for what went wrong. */
export type Reply = { readonly text: string } | { readonly error: string };

/** The one way to call another server. It follows no redirect, since that would carry our headers along. */
export function fetchOutside(url: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  // Cloudflare's own default rules challenge a request that has none.
  headers.set("User-Agent", `Souk/${PROTOCOL_VERSION}`);
  return fetch(url, { ...init, headers, redirect: "manual" });
}

/** For a short answer. */
export async function callOutside(url: string, init: RequestInit, timeoutMs: number): Promise<Reply> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetchOutside(url, { ...init, signal });
    if (!response.ok) {
      await response.body?.cancel();
      return { error: `http_${response.status}` };
    }
    const bytes = await readAtMost(response.body, MAX_REPLY_BYTES);
    if (!bytes) await response.body?.cancel();
    return bytes ? { text: new TextDecoder().decode(bytes) } : { error: "reply_too_large" };
  } catch {
    return { error: signal.aborted ? "timeout" : "connection_failed" };
  }
}
