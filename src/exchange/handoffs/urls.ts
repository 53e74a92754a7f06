import type { Instant } from "../../core/clock.ts";
import type { Handoff } from "./tables.ts";

/** Adds one of our parameters, in place of any that is there, and keeps the rest of the URL byte for byte. */
export function withParameter(url: string, name: "aix" | "aix_receipt", value: string): string {
  const [, page, query, fragment] = /^([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(url) ?? [];
  const others = query ? query.split("&").filter((pair) => !/^aix(_receipt)?=/.test(pair)) : [];
  return `${page}?${[...others, `${name}=${value}`].join("&")}${fragment}`;
}

/** Undefined once the session is deleted or has expired, whether or not cron has erased it yet. */
export function destinationOf(handoff: Handoff, now: Instant): string | undefined {
  return (handoff.content_expires_at > now && handoff.destination_url) || undefined;
}

/** The shopper always reaches the store: its page, or else its home page. */
export function storePageOf(handoff: Handoff, now: Instant): string {
  return destinationOf(handoff, now) ?? `${handoff.store_origin}/`;
}
