import { z } from "zod";
import { command } from "../../core/operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator } from "../../identity/grants.ts";
import { ratesView, readRateSets } from "./rates.ts";
import { rateFields, ratesSchema } from "./schemas.ts";
import { faultIn, storeRates } from "./store.ts";
import type { RateSet } from "./tables.ts";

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
  async run({ db, now }, { sample, ...fields }) {
    const fault = faultIn(fields, now);
    if (fault) throw invalid(fault);
    const set: RateSet = { ...fields, source: sample ? "sample" : "operator" };
    const kept = (await readRateSets(db)).filter(
      ({ source }) => source !== set.source && source !== "sample",
    );
    return {
      result: ratesView([set, ...kept], now),
      resource: "currency_rates",
      writes: storeRates(db, set, now),
    };
  },
});
