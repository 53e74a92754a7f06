import { instantInput } from "../../../core/fields.ts";
import type { Reading } from "./reading.ts";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d?)(:\d\d)(:\d\d(?:\.\d+)?)? ?(?:Z|([+-]\d\d):?(\d\d))?$/;

/** Feeds leave out the seconds, the colon in the zone, or the zone, which is then UTC. */
function asRfc3339(text: string): string {
  const [, day, hour = "", minutes, seconds = ":00", zoneHours, zoneMinutes] = ISO_TIME.exec(text) ?? [];
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : "Z";
  return day ? `${day}T${hour.padStart(2, "0")}${minutes}${seconds}${zone}` : text;
}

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

/** Each instant that a time or a day could be. A day lasts to its end in UTC. */
export function instantsIn(text: string): string[] {
  const candidates = [asRfc3339(text), ...readingsOf(text).map(endOfDay)];
  return [...new Set(candidates.flatMap((candidate) => instantInput.safeParse(candidate).data ?? []))];
}

export function readExpiry(text: string): Reading<string> {
  const [time, other] = instantsIn(text);
  if (!time) return { unreadable: "is not a date such as 2027-01-31" };
  return other ? { unreadable: "could be either of two days; write it as YYYY-MM-DD" } : { value: time };
}
