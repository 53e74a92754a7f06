import { readExpiry } from "./expiry.ts";
import type { Price } from "./price.ts";
import { quoted, type Reading } from "./reading.ts";

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/;

/** A day is taken whole, and a time with no zone is UTC. */
function instantOf(text: string, edge: "start" | "end"): number {
  const [, day, hour = "", rest, zone = "Z"] = ISO_TIME.exec(text) ?? [];
  if (day) return Date.parse(`${day}T${hour.padStart(2, "0")}${rest}${zone}`);
  const reading = readExpiry(text);
  const end = ("value" in reading && reading.value) || "";
  return Date.parse(edge === "end" ? end : end.slice(0, "YYYY-MM-DD".length));
}

/** `stated` gives the text of the row's other fields. */
export function isSaleInForce(stated: (field: string) => string | undefined): Reading<boolean> {
  const period = stated("sale_period")?.split("/") ?? [stated("sale_starts"), stated("sale_ends")];
  const [from, until] = period.map((text) => text?.trim());
  const start = from ? instantOf(from, "start") : -Infinity;
  const end = until ? instantOf(until, "end") : Infinity;
  if (period.length === 2 && !Number.isNaN(start) && !Number.isNaN(end)) {
    return { value: start <= Date.now() && Date.now() <= end };
  }
  return {
    unreadable: `has a sale whose dates, ${quoted(period.join("/"))}, are not certain; write them as YYYY-MM-DD`,
  };
}

/** Shops write 0 for "no sale", and do not charge a sale price that is above the regular one. */
export function lowerOf(regular: Price | null, sale: Price | null): Price | null {
  if (!sale || Number(sale.amount) === 0) return regular;
  const isHigher = regular?.currency === sale.currency && Number(sale.amount) > Number(regular.amount);
  return isHigher ? regular : sale;
}
