import { z } from "zod";
import { query } from "../../core/operation.ts";
import { ratesView, readRateSets } from "./rates.ts";
import { ratesSchema } from "./schemas.ts";

export const getCurrencyRates = query({
  id: "getCurrencyRates",
  method: "GET",
  path: "/api/v1/currency-rates",
  tag: "Currencies",
  summary: "Read the rates at which prices are compared",
  description: "They serve search and price guides. No offer's own price ever changes with them.",
  access: "public",
  input: z.strictObject({}),
  example: {},
  output: ratesSchema,
  versioned: true,
  run: async ({ db, now }) => ratesView(await readRateSets(db), now),
});
