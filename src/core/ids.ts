import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

export function newId(prefix: string, hexDigits = 32): string {
  return `${prefix}_${bytesToHex(randomBytes(hexDigits / 2))}`;
}

/** 256 random bits behind a prefix that names the secret's kind. */
export function newSecret(prefix: string): string {
  return newId(prefix, 64);
}

export function exampleId(prefix: string, hexDigits = 32): string {
  return `${prefix}_${"0123456789abcdef".repeat(4).slice(0, hexDigits)}`;
}
