import { eq } from "drizzle-orm";
import { after, DAY_MS, dayOf, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import type { Issue } from "../../core/problems/problem.ts";
import { currencyRates, type RateSet } from "./tables.ts";

/** Why a set cannot be stored, if there is a reason. */
export function faultIn(
  { base, date, rates }: Omit<RateSet, "source" | "stored_at">,
  now: Instant,
): Issue | undefined {
  // A day ahead is today somewhere. Later than that, the rates would never grow stale.
  if (date > dayOf(after(now, DAY_MS))) return { path: "date", message: "Must not be in the future" };
  if (Number(rates[base] ?? 1) !== 1)
    return { path: `rates.${base}`, message: "The base currency's own rate must be 1" };
  return undefined;
}

/** Replaces the set from the same source. Real rates also end the samples. */
export function storeRates(db: Planner, row: RateSet): Write[] {
  return [
    db.delete(currencyRates).where(eq(currencyRates.source, "sample")),
    db.insert(currencyRates).values(row).onConflictDoUpdate({ target: currencyRates.source, set: row }),
  ];
}
