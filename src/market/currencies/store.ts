import { eq } from "drizzle-orm";
import { after, DAY_MS, dayOf, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { invalid } from "../../core/problems/problem.ts";
import { currencyRates, type RateSet } from "./tables.ts";

/** Replaces the set from the same source. Real rates also end the samples. */
export function storeRates(db: Planner, set: RateSet, now: Instant): Write[] {
  // A day ahead is today somewhere. Later than that, the rates would never grow stale.
  if (set.date > dayOf(after(now, DAY_MS)))
    throw invalid({ path: "date", message: "Must not be in the future" });
  if (Number(set.rates[set.base] ?? 1) !== 1)
    throw invalid({ path: `rates.${set.base}`, message: "The base currency's own rate must be 1" });
  const row = { ...set, stored_at: now };
  return [
    db.delete(currencyRates).where(eq(currencyRates.source, "sample")),
    db.insert(currencyRates).values(row).onConflictDoUpdate({ target: currencyRates.source, set: row }),
  ];
}
