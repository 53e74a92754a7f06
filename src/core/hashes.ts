import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { encodeBase64 } from "hono/utils/encode";

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The Content-Security-Policy source that allows exactly this inline script or style. */
export function hashSource(inline: string): string {
  return `'sha256-${encodeBase64(sha256(utf8ToBytes(inline)).buffer)}'`;
}

/** For guessable values, which a plain hash would not hide from someone who reads the database. */
export function keyedHash(secret: string, ...parts: unknown[]): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(canonicalJson(parts))));
}

/** Equal values give equal text, whatever the order of their members. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_name, member) =>
    member && typeof member === "object" && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).sort(([left], [right]) => (left < right ? -1 : 1)))
      : member,
  );
}
