import { z } from "zod";
import { version } from "../../core/fields.ts";
import { currency } from "../../core/money.ts";
import { RATE_SOURCES } from "./tables.ts";

const RATE_FORMAT = 'Must be a decimal above zero, such as "1.1617"';

const rate = z
  .union([z.string(), z.number()], RATE_FORMAT)
  .transform(String)
  .refine((text) => /^\d{1,12}(\.\d{1,12})?$/.test(text) && Number(text) > 0, RATE_FORMAT);

export const rateFields = {
  base: currency,
  date: z.iso.date().meta({ description: "The day that the rates are for", example: "2026-12-30" }),
  rates: z
    .record(currency, rate, {
      error: ({ code }) => (code === "invalid_key" ? "Must be an ISO 4217 currency code" : undefined),
    })
    .meta({ description: "Units of each currency for one of `base`" }),
};

const rateSet = z.object({
  base: z.string(),
  date: z.string(),
  rates: z.record(z.string(), z.string()),
  source: z.enum(RATE_SOURCES).meta({ description: "`sample` rates are made up" }),
  is_stale: z.boolean().meta({ description: "Over 7 days old, and so not used" }),
});

export const ratesSchema = z
  .object({
    ...rateSet.shape,
    base: rateSet.shape.base.nullable(),
    date: rateSet.shape.date.nullable(),
    source: rateSet.shape.source.nullable(),
    version,
    others: z
      .array(rateSet)
      .meta({ description: "Older sets, used for the currencies that the newest lacks" }),
  })
  .meta({ id: "CurrencyRates", description: "The newest rates. With none, `base` and `date` are null." });
