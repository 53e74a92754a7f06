import type { Instant } from "../../../core/clock.ts";

const ACRONYMS = /\b(id|ip|url|sku|api|mm)\b/g;

/** `max_total_credits` is "Max total credits". */
export function humanize(name: string): string {
  const words = name
    .replaceAll("_", " ")
    .replace(ACRONYMS, (word) => (word === "mm" ? "(mm)" : word.toUpperCase()));
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What an id is of, by its prefix. */
export function kindOfId(id: string): string {
  const prefix = id.replace(/_.*/, "");
  return prefix === "aixapp" ? "App" : humanize(prefix);
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en-US");
}

export function formatCents(cents: number): string {
  return (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
}

export function formatDay(instant: Instant): string {
  return new Date(instant).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

export function formatTime(instant: Instant): string {
  return `${formatDay(instant)}, ${instant.slice(11, 16)} UTC`;
}
