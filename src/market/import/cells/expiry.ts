import { instantInput } from "../../../core/fields.ts";
import type { Reading } from "./reading.ts";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

/** Each way that the three parts of a date could be year, month and day. */
function readingsOf(text: string): string[][] {
  const parts = text.toLowerCase().split(/[ ,./-]+/);
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return [parts];
  const dayFirst = [third, second, first];
  // Where dates are written with dots, the day comes first.
  return /^\d+\./.test(text) ? [dayFirst] : [dayFirst, [third, first, second]];
}

function endOfDay([year, month = "", day = ""]: readonly string[]): string {
  const named = month.length >= 3 && MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return `${year}-${String(named || month).padStart(2, "0")}-${day.padStart(2, "0")}T23:59:59.999Z`;
}

/** An RFC 3339 time, or a day, which lasts to its end in UTC. */
export function readExpiry(text: string): Reading<string> {
  const candidates = [text, ...readingsOf(text).map(endOfDay)];
  const [time, rival] = new Set(
    candidates.flatMap((candidate) => instantInput.safeParse(candidate).data ?? []),
  );
  if (!time) return { unreadable: "is not a date such as 2027-01-31" };
  return rival ? { unreadable: "could be either of two days; write it as YYYY-MM-DD" } : { value: time };
}
