import { networkOf } from "../core/addresses.ts";
import type { Config } from "../core/config.ts";
import { keyedHash } from "../core/hashes.ts";

type Purpose = "session" | "request" | "address" | "visitor" | "order" | "receipt-session";

/** Stands in for a value that is compared but never stored. The purpose keeps the hashes from being joined. */
export function pseudonym(config: Config, purpose: Purpose, ...parts: unknown[]): string {
  return keyedHash(config.hashSecret, purpose, ...parts);
}

export function addressPseudonym(config: Config, address: string): string {
  return pseudonym(config, "address", networkOf(address));
}
