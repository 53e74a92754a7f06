import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { before, DAY_MS, dayOf, earlier, type Instant } from "../../core/clock.ts";
import type { Reader } from "../../core/database/reader.ts";
import { exponentOf, type Money } from "../../core/money.ts";
import type { ratesSchema } from "./schemas.ts";
import { currencyRates, RATE_SOURCES, type RateSet } from "./tables.ts";

const MAX_AGE_MS = 7 * DAY_MS;

export interface Conversion {
  /** Minor units of the one currency for a minor unit of the other. */
  readonly factor: number;
  /** Undefined within one currency. */
  readonly date: string | undefined;
}

interface Rate {
  readonly perUnit: number;
  readonly date: string;
}

/** Every stored set, as a JSON array. */
export const storedRates: SQL = sql`(
  select json_group_array(json_object('source', source, 'base', base, 'date', date, 'rates', json(rates), 'stored_at', stored_at)) from ${currencyRates})`;

export async function readRateSets(db: Reader): Promise<RateSet[]> {
  const [row] = await db.all<{ sets: string }>(sql`select ${storedRates} as sets`);
  return JSON.parse(String(row?.sets));
}

function isStale({ date }: RateSet, now: Instant): boolean {
  return date < dayOf(before(now, MAX_AGE_MS));
}

function newestFirst(sets: readonly RateSet[]): RateSet[] {
  const rank = ({ source }: RateSet): number => RATE_SOURCES.indexOf(source);
  return sets.toSorted((left, right) => right.date.localeCompare(left.date) || rank(left) - rank(right));
}

/** When an operator last set rates, which the bank's own do not move. */
export function versionOf(sets: readonly RateSet[]): number {
  return Math.max(
    1,
    ...sets.filter(({ source }) => source !== "ecb").map(({ stored_at }) => Date.parse(stored_at)),
  );
}

export function ratesView(sets: readonly RateSet[], now: Instant): z.infer<typeof ratesSchema> {
  const [newest, ...others] = newestFirst(sets).map((set) => ({ ...set, is_stale: isStale(set, now) }));
  return {
    base: null,
    date: null,
    rates: {},
    source: null,
    is_stale: false,
    ...newest,
    others,
    version: versionOf(sets),
  };
}

function codesOf({ base, rates }: RateSet): string[] {
  return [base, ...Object.keys(rates)];
}

/** An older set adds the currencies that the newer ones lack, through one that they share. */
function merged(sets: readonly RateSet[], target: string): Map<string, Rate> {
  // A newer set that has no link with the target must not shut out those that have.
  const linked = new Set(sets.map(codesOf).flatMap((codes) => (codes.includes(target) ? codes : [])));
  const all = new Map<string, Rate>();
  for (const { base, date, rates } of sets.filter((set) => codesOf(set).some((code) => linked.has(code)))) {
    const own = Object.entries({ [base]: "1", ...rates });
    const [shared = "", there = 1] = own.find(([code]) => all.has(code)) ?? [];
    if (all.size > 0 && !shared) continue;
    const scale = (all.get(shared)?.perUnit ?? 1) / Number(there);
    for (const [code, rate] of own)
      if (!all.has(code)) all.set(code, { perUnit: Number(rate) * scale, date });
  }
  return all;
}

/** How each currency converts to `target`, or undefined if it has no fresh rate. */
export type Converter = (from: string) => Conversion | undefined;

export function converterTo(target: string, sets: readonly RateSet[], now: Instant): Converter {
  let rates: Map<string, Rate> | undefined;
  return (from) => {
    if (from === target) return { factor: 1, date: undefined };
    rates ??= merged(
      newestFirst(sets).filter((set) => !isStale(set, now)),
      target,
    );
    const [here, there] = [rates.get(from), rates.get(target)];
    if (!here || !there) return undefined;
    return {
      factor: (there.perUnit / here.perUnit) * 10 ** (exponentOf(target) - exponentOf(from)),
      date: earlier(here.date, there.date),
    };
  };
}

/** Names those of the currencies that cannot be compared with `target`, if there are any. */
export function missingRateNotices(
  currencies: readonly string[],
  target: string,
  convert: Converter,
): { code: "other_currencies"; message: string }[] {
  const leftOut = currencies.filter((code) => !convert(code));
  const message = `Any offers priced in ${leftOut.join(", ")} are left out, since no rate of the last 7 days converts them to ${target}.`;
  return leftOut.length > 0 ? [{ code: "other_currencies", message }] : [];
}

export function converted(minor: Money["minor"], { factor }: Conversion): number {
  return Math.round(minor * factor);
}

/** The least amount that converts to `minor` or more, so that a bound and the price that is shown always agree. */
export function leastReaching(minor: number, conversion: Conversion): number {
  const estimate = Math.max(Math.ceil((minor - 0.5) / conversion.factor), 0);
  if (estimate > 0 && converted(estimate - 1, conversion) >= minor) return estimate - 1;
  return converted(estimate, conversion) >= minor ? estimate : estimate + 1;
}
