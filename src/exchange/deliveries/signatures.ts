import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { sha256Hex } from "../../core/hashes.ts";

export const SIGNATURE_SCHEME = "aix-hmac-sha256-v1";

/** Keyed with the receiver secret's bytes, not its hex text. */
export function sign(receiverSecret: string, purpose: "aix-webhook-v1" | "aix-ack-v1", text: string): string {
  return bytesToHex(hmac(sha256, hexToBytes(receiverSecret), utf8ToBytes(`${purpose}\n${text}`)));
}

/** Compares hashes, so that the time taken says nothing of how much of a guess was right. */
export function isSameSignature(given: string, expected: string): boolean {
  return sha256Hex(given.toLowerCase()) === sha256Hex(expected);
}
