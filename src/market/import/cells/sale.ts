import { readExpiry } from "./expiry.ts";
import type { Price } from "./price.ts";
import { NO_VALUE, quoted, type Reading } from "./reading.ts";

export interface Ending {
  readonly sale?: { readonly regular_price: Price; readonly ends_at: string };
  readonly expires_at?: string;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/;

/** A day is taken whole, and a time with no zone is UTC. */
function instantOf(text: string, edge: "start" | "end"): number {
  const [, day, hour = "", rest, zone = "Z"] = ISO_TIME.exec(text) ?? [];
  if (day) return Date.parse(`${day}T${hour.padStart(2, "0")}${rest}${zone}`);
  const reading = readExpiry(text);
  const end = ("value" in reading && reading.value) || "";
  return Date.parse(edge === "end" ? end : end.slice(0, "YYYY-MM-DD".length));
}

/** The sale that is in force now, if any. `stated` gives the text of the row's other fields. */
export function readSaleInForce(
  stated: (field: string) => string | undefined,
): Reading<{ ends_at?: string }> {
  const period = stated("sale_period")?.split("/") ?? [stated("sale_starts"), stated("sale_ends")];
  const [from, until] = period.map((text) => text?.trim());
  const start = from ? instantOf(from, "start") : -Infinity;
  const end = until ? instantOf(until, "end") : Infinity;
  if (period.length === 2 && !Number.isNaN(start) && !Number.isNaN(end)) {
    if (Date.now() < start || end < Date.now()) return NO_VALUE;
    return { value: until ? { ends_at: new Date(end).toISOString() } : {} };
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

/** What ends a sale price at `ends_at`. With no regular price to go back to, the offer itself must end. */
export function endingOf(sale: Price, regular: Price | null, ends_at: string): Ending {
  return regular?.currency === sale.currency
    ? { sale: { regular_price: regular, ends_at } }
    : { expires_at: ends_at };
}
