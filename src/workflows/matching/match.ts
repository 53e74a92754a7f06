import { z } from "zod";
import { exponentOf, scaled } from "../../core/money.ts";
import { query } from "../../core/operation.ts";
import { pageFields } from "../../core/paging.ts";
import { extractBuiltIn } from "../../exchange/extraction/built-in.ts";
import { countryOf, geolocatedCountry, locale } from "../../exchange/intents/country.ts";
import { type Fact, fact, shopperMessage, type Task, task } from "../../exchange/intents/task.ts";
import { offerSummary } from "../../market/offers/views.ts";
import { atLeast } from "../../market/search/expression.ts";
import { planSearch } from "../../market/search/plan.ts";
import { readResults } from "../../market/search/results.ts";
import { type Criteria, searchInput, searchResults } from "../../market/search/schemas.ts";
import { isOfCategory, meets, meetsAll, mentions } from "./facts.ts";

/** With the offers that meet none, that is the five stretches that one statement can read. */
const MAX_RANKING_PREFERENCES = 4;

function priceCriteria({ budget }: Task): Partial<Criteria> {
  if (!budget) return {};
  const inMajorUnits = (cents: number | null | undefined): number | undefined =>
    typeof cents === "number" ? scaled(cents, -exponentOf(budget.currency)) : undefined;
  return {
    currency: [budget.currency],
    price_min: inMajorUnits(budget.min_cents),
    price_max: inMajorUnits(budget.max_cents),
  };
}

export const matchOffers = query({
  id: "matchOffers",
  method: "POST",
  path: "/api/v1/offers/match",
  tag: "Search",
  summary: "Find offers that fit a shopping task",
  description:
    "Takes a structured `task`, or the shopper's `message`, and stores nothing. Required facts and the budget filter, excluded facts remove, and preferred facts order. An offer that is silent on a fact fails a requirement and passes an exclusion. Check `interpreted`.",
  access: "public",
  input: z
    .strictObject({
      task: task.optional(),
      message: shopperMessage.optional(),
      country: geolocatedCountry
        .optional()
        .meta({ description: "The shopper's, to tell which dollars or kronor a message means" }),
      locale: locale.optional(),
      sort: searchInput.shape.sort,
      ...pageFields,
    })
    .refine((input) => input.task || input.message, { path: ["task"], error: "Send task or message" }),
  example: { message: "steel Zenith El Primero under $6,000, not quartz" },
  output: z.object({
    ...searchResults.shape,
    items: z.array(
      z.object({
        ...offerSummary.shape,
        matched: z.array(fact),
        unmet: z.array(fact).meta({ description: "Preferences that it does not meet" }),
      }),
    ),
    interpreted: z.union([task, z.null()]),
  }),
  readsReplica: true,
  async run(context, input) {
    const interpreted =
      input.task ??
      extractBuiltIn({
        message: String(input.message),
        current: undefined,
        country: countryOf(input),
        locale: input.locale,
      });
    if (!interpreted) {
      const notices = [
        {
          code: "no_shopping_intent",
          message: "The message names nothing to buy. Say what, or send a task.",
        },
      ];
      return {
        items: [],
        next_cursor: null,
        total: 0,
        total_is_exact: true,
        facets: {},
        notices,
        interpreted: null,
      };
    }
    const that = (strength: Fact["strength"]): Fact[] =>
      interpreted.facts.filter((each) => each.strength === strength);
    const [required, preferred] = [that("required"), that("preferred")];
    const ranking = preferred.slice(0, MAX_RANKING_PREFERENCES).map(meets);
    const criteria = { ...priceCriteria(interpreted), sort: input.sort };
    const plan = planSearch(criteria, context.config.defaultCurrency, {
      required: [isOfCategory(interpreted.category), ...meetsAll(required)],
      excluded: that("excluded").map(mentions),
      ranked: ranking.map((_, missed) => atLeast(ranking.length - missed, ranking)),
    });
    const wanted = [...required, ...preferred];
    const asWords = [interpreted.category, ...required.map(({ value }) => value)].join(" ");
    // The words serve only the link to other currencies, which a plain search has to follow.
    const search = { ...criteria, q: asWords, cursor: input.cursor, limit: input.limit };
    const { notices, ...page } = await readResults(context, search, plan, {
      name: input.sort,
      probes: wanted.map(meets),
    });
    if (preferred.length > MAX_RANKING_PREFERENCES) {
      notices.push({
        code: "preferences_shortened",
        message: `The first ${MAX_RANKING_PREFERENCES} preferences decide the order.`,
      });
    }
    const items = page.items.map((offer) => {
      const matched = wanted.filter((_, index) => offer.probed[index]);
      return { ...offer, matched, unmet: preferred.filter((each) => !matched.includes(each)) };
    });
    return { ...page, items, notices, interpreted };
  },
});
