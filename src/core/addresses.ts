import ipaddr from "ipaddr.js";
import { CLOUDFLARE_HEADER, type Config } from "./config.ts";

const UNKNOWN = "unknown";
/** Every Worker on another Cloudflare zone calls from here, and names its zone in `CF-Worker`. */
const WORKERS_ADDRESS = "2a06:98c0:3600::103";

/**
 * What one visitor holds, however it is spelled: an IPv4 address, or the /64 of an IPv6 one, in which anyone can
 * take a new address for each request.
 */
export function networkOf(address: string): string {
  const bare = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(address)?.slice(1).join("") ?? address;
  if (!ipaddr.isValid(bare)) return address;
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6
    ? `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toRFC5952String()}/64`
    : parsed.toString();
}

/** Who a request is from, for limits. Where no header can be believed, all share one allowance. */
export function senderOf(headers: Headers, { addressHeader, isLocal }: Config): string {
  // On a laptop a program may name its own address. One that came through a tunnel may not.
  const isTunnelled = isLocal && addressHeader === CLOUDFLARE_HEADER && headers.has("X-Forwarded-For");
  // A proxy adds what it saw after whatever the client sent.
  const address = addressHeader && !isTunnelled && headers.get(addressHeader)?.split(",").at(-1)?.trim();
  if (address === WORKERS_ADDRESS) return `worker ${headers.get("CF-Worker")}`;
  if (address) return networkOf(address);
  return isLocal && !isTunnelled ? "127.0.0.1" : UNKNOWN;
}
