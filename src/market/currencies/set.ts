import { sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { ratesView, readRateSets, versionOf } from "./rates.ts";
import { rateFields, ratesSchema } from "./schemas.ts";
import { faultIn, storeRates } from "./store.ts";
import { currencyRates, type RateSet } from "./tables.ts";

export const setCurrencyRates = command({
  id: "setCurrencyRates",
  method: "PUT",
  path: "/api/v1/platform/currency-rates",
  tag: "Currencies",
  summary: "Set the rates at which prices are compared",
  description:
    "Replaces the rates that an operator last set. Those read from `RATES_URL` are kept apart, and for each currency the newer counts. A rate over 7 days old is not used.",
  access: operator("currency_rates:write"),
  input: z.strictObject({
    ...rateFields,
    sample: z
      .boolean()
      .default(false)
      .meta({ description: "Marks them as made up. Real rates replace them." }),
  }),
  example: { base: "EUR", date: "2026-05-28", rates: { USD: "1.1617", CHF: "0.9152" } },
  output: ratesSchema,
  readBack: "/api/v1/currency-rates",
  versioned: true,
  async run({ db, now, checkVersion }, { sample, ...fields }) {
    const fault = faultIn(fields, now);
    if (fault) throw invalid(fault);
    const sets = await readRateSets(db);
    const version = versionOf(sets);
    checkVersion(version);
    const stored_at = new Date(Math.max(Date.parse(now), version + 1)).toISOString();
    const set: RateSet = { ...fields, source: sample ? "sample" : "operator", stored_at };
    const kept = sets.filter(({ source }) => source !== set.source && source !== "sample");
    const isOvertaken = sql`select 1 from ${currencyRates} where source <> 'ecb' and stored_at > ${new Date(version).toISOString()}`;
    return {
      result: ratesView([set, ...kept], now),
      resource: "currency_rates",
      writes: [guard(sql`not exists (${isOvertaken})`), ...storeRates(db, set)],
    };
  },
});
