import { hexToBytes } from "@noble/hashes/utils.js";
import { CompactEncrypt, compactDecrypt } from "jose";
import type { Config } from "../../core/config.ts";
import { keyedHash } from "../../core/hashes.ts";
import { isReachable, withoutUser } from "../../core/outbound.ts";
import { invalid } from "../../core/problems/problem.ts";
import type { Feed } from "./tables.ts";

function keyOf({ hashSecret }: Config): Uint8Array {
  return hexToBytes(keyedHash(hashSecret, "feed-url"));
}

export async function sealUrl(url: string, config: Config): Promise<Pick<Feed, "origin" | "sealed_url">> {
  if (!URL.canParse(url) || !isReachable(withoutUser(url), config))
    throw invalid({ path: "url", message: "Must be a public https URL" });
  const sealed = new CompactEncrypt(new TextEncoder().encode(url)).setProtectedHeader({
    alg: "dir",
    enc: "A256GCM",
  });
  return { origin: new URL(url).origin, sealed_url: await sealed.encrypt(keyOf(config)) };
}

/** Undefined if the market's secrets have been replaced since. */
export function openUrl({ sealed_url }: Feed, config: Config): Promise<string | undefined> {
  return compactDecrypt(sealed_url, keyOf(config)).then(
    ({ plaintext }) => new TextDecoder().decode(plaintext),
    () => undefined,
  );
}

/** A shop may answer with the request that it refused, which a message then quotes, perhaps cut short. */
export function withoutSecrets(message: string, address: string): string {
  const { username, password, pathname, search } = new URL(address);
  const inPath = pathname.split("/").filter((part) => /\d/.test(part) || part.length >= 16);
  const parts = [username, password, ...inPath, ...search.split(/[?&][^=&]*=|[?&]/)];
  const starts = parts
    .flatMap((part) => [part, unescape(part)])
    .flatMap((part) => (part.length > 3 ? part.slice(0, 6) : []));
  return message.replace(/[^\s"]+/g, (word) => (starts.some((start) => word.includes(start)) ? "…" : word));
}
