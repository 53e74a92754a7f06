import { z } from "zod";
import { query } from "../../core/operation.ts";
import { pageFields } from "../../core/paging.ts";
import { currencyOfCountry } from "../../core/text/currencies.ts";
import { countryOf, geolocatedCountry, locale } from "../../exchange/intents/country.ts";
import { fact, shopperMessage, task } from "../../exchange/intents/task.ts";
import { findOffers } from "../../market/search/find.ts";
import { notApplied } from "../../market/search/reading/understand.ts";
import { criteriaFields, foundOffer, missing, searchResults, sort } from "../../market/search/schemas.ts";
import { judgeBy } from "./judge.ts";
import { isWordless, searchFor, taskOf } from "./task.ts";

const judgedOffer = z.object({
  ...foundOffer.shape,
  matched: z.array(fact),
  unmet: z.array(fact).meta({
    description:
      "Preferences that it does not meet, requirements that could not be applied, and any that a near match lacks",
  }),
});

const NOTHING_TO_BUY = {
  items: [],
  near_matches: [],
  next_cursor: null,
  total: 0,
  total_is_exact: true,
  facets: {},
  understood: {},
  notices: [
    { code: "no_shopping_intent", message: "The message names nothing to buy. Say what, or send a task." },
  ],
  interpreted: null,
};

export const matchOffers = query({
  id: "matchOffers",
  method: "POST",
  path: "/api/v1/offers/match",
  tag: "Search",
  summary: "Find offers that fit a shopping task",
  description:
    "Takes a structured `task`, or the shopper's `message`, which is read as search reads `q`. It stores nothing. Required facts and the budget filter, excluded facts remove, and preferred facts order. An offer that is silent on a fact fails a requirement and passes an exclusion. Check `understood` and `notices`.",
  access: "public",
  input: z
    .strictObject({
      task: task.optional(),
      message: shopperMessage.optional(),
      country: geolocatedCountry
        .optional()
        .meta({ description: "The shopper's, to tell which dollars or kronor a message means" }),
      locale: locale.optional(),
      price_currency: criteriaFields.price_currency,
      sort,
      ...pageFields,
    })
    .refine((input) => input.task || input.message, { path: ["task"], error: "Send task or message" }),
  example: { message: "steel Zenith El Primero under $6,000, not quartz" },
  output: z.object({
    ...searchResults.shape,
    items: z.array(judgedOffer),
    near_matches: z.array(z.object({ ...judgedOffer.shape, missing })),
    interpreted: z.union([task, z.null()]),
  }),
  readsReplica: true,
  async run(context, { task: given, message = "", country, locale: language, ...rest }) {
    const { plan, ...results } = await findOffers(
      context,
      { ...rest, ...(given ? searchFor(given) : { q: message }) },
      {
        localCurrency: currencyOfCountry(countryOf({ country, locale: language })),
        brands: given?.facts.filter(({ attribute }) => attribute === "brand").map(({ value }) => value),
        withDocuments: true,
      },
    );
    if (!given && !plan.reading?.words && plan.applied.length === 0) return NOTHING_TO_BUY;

    const interpreted = given ?? taskOf(message, plan);
    const wordless = interpreted.facts.filter(
      ({ value, strength }) => strength !== "preferred" && isWordless(value),
    );
    const judged = judgeBy(interpreted, plan);
    return {
      ...results,
      items: results.items.map(judged),
      near_matches: results.near_matches.map(judged),
      notices: [
        ...results.notices,
        ...wordless.map(({ value }) => notApplied(value, "it holds no letter or digit")),
      ],
      interpreted,
    };
  },
});
