import type { Config } from "../core/config.ts";
import { keyedHash } from "../core/hashes.ts";

type Purpose = "session" | "request" | "address" | "visitor" | "order" | "receipt-session";

/** Stands in for a value that is compared but never stored. The purpose keeps the hashes from being joined. */
export function pseudonym(config: Config, purpose: Purpose, ...parts: unknown[]): string {
  return keyedHash(config.hashSecret, purpose, ...parts);
}

/** An IPv6 address has many spellings, and an IPv4 one may come wrapped in one, or with a port. */
export function addressPseudonym(config: Config, address: string): string {
  const plain = /^(?:::ffff:)?(\d+\.[\d.]+)(?::\d+)?$/i.exec(address)?.[1] ?? address;
  return pseudonym(config, "address", URL.parse(`http://[${plain}]`)?.hostname ?? plain);
}
