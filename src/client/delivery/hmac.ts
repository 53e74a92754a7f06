import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Keyed with the secret's bytes, not its hex text. An empty key would let anyone sign, so the length is checked. */
export function mac(receiverSecret: string, prefix: string, content: Uint8Array): Uint8Array {
  if (!/^[0-9a-f]{64}$/i.test(receiverSecret))
    throw new TypeError("receiver_secret must be 64 hex characters.");
  return hmac(sha256, hexToBytes(receiverSecret), concatBytes(utf8ToBytes(prefix), content));
}

/** Looks at every byte, so that the time taken says nothing of how much of a guess was right. */
export function isSameMac(given: Uint8Array, expected: Uint8Array): boolean {
  return expected.reduce((difference, byte, index) => difference | (byte ^ (given[index] ?? ~byte)), 0) === 0;
}
