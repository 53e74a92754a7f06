import { instantsIn } from "./expiry.ts";
import type { Price } from "./price.ts";
import { NO_VALUE, quoted, type Reading } from "./reading.ts";

export interface Ending {
  readonly sale?: { readonly regular_price: Price; readonly ends_at: string };
  readonly expires_at?: string;
}

/** How a database writes "no date". */
const NO_DATE = /^(?:|0000-00-00.*)$/;
const SHORT_YEAR = /(?<=^\d\d?\/\d\d?\/)(?=\d\d$)/;

/** Each time that the text could mean. A day is taken whole. */
function timesOf(text: string, edge: "start" | "end"): number[] {
  if (NO_DATE.test(text)) return [edge === "start" ? -Infinity : Infinity];
  const isFromMidnight = edge === "start" && !text.includes(":");
  return instantsIn(text.replace(SHORT_YEAR, "20")).map((instant) =>
    Date.parse(isFromMidnight ? instant.slice(0, "YYYY-MM-DD".length) : instant),
  );
}

/** The sale that is in force now, if any. `stated` gives the text of the row's other fields. */
export function readSaleInForce(
  stated: (field: string) => string | undefined,
): Reading<{ ends_at?: string }> {
  const period = stated("sale_period")?.split("/") ?? [stated("sale_starts"), stated("sale_ends")];
  const [from = "", until = ""] = period.map((text) => text?.trim());
  const [starts, ends, now] = [timesOf(from, "start"), timesOf(until, "end"), Date.now()];
  const [end] = ends;
  // A date that could be two days will do, if it gives the same answer on both.
  if (period.length === 2 && starts.length > 0 && end !== undefined) {
    if (now < Math.min(...starts) || Math.max(...ends) < now) return NO_VALUE;
    if (Math.max(...starts) <= now && ends.length === 1)
      return { value: end === Infinity ? {} : { ends_at: new Date(end).toISOString() } };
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
