import { z } from "zod";
import { COUNTRY_GROUPS, isCountry } from "../../core/countries.ts";
import { currency, price } from "../../core/money.ts";
import { pageFields } from "../../core/paging.ts";
import { unknownName } from "../../core/validate.ts";
import { ATTRIBUTE_PREFIX, attributeParameter, COUNTED_FIELDS, SHORT_NAMES } from "../indexing/fields.ts";
import { CONDITIONS } from "../offers/fields.ts";
import { offerSummary } from "../offers/views.ts";
import { keyOf } from "../text/fold.ts";

export const MAX_FILTER_VALUES = 50;
export const MAX_PREFERENCES = 24;
export const MAX_FACETS = 20;

const text = z.string().max(300);

/** A JSON caller may give one value without the list around it. An empty one is absent, as in a query string. */
function listOf<Value extends z.ZodType>(value: Value, description: string, most = MAX_FILTER_VALUES) {
  function asList(given: z.input<Value> | z.input<Value>[]): unknown[] | undefined {
    const values = [given].flat().filter((each) => each !== "");
    return values.length > 0 ? values : undefined;
  }
  return z.preprocess(asList, z.array(value).max(most).optional()).optional().meta({ description });
}

function bound(description: string): z.ZodOptional<z.ZodNumber> {
  return z.number().min(0).optional().meta({ description });
}

const condition = text.refine(
  (value) => CONDITIONS.some((known) => keyOf(known) === keyOf(value)),
  `Must be one of ${CONDITIONS.join(", ")}`,
);

const place = z
  .string()
  .toUpperCase()
  .refine(
    (code) => isCountry(code) || COUNTRY_GROUPS.has(code),
    "Must be an ISO 3166-1 alpha-2 code, such as US or GB, or else EU or EEA",
  );

const watchFilters = {
  year_min: bound("Watches: earliest year"),
  year_max: bound("Watches: latest year"),
  diameter_min: bound("Watches: least diameter, in mm"),
  diameter_max: bound("Watches: greatest diameter, in mm"),
  movement: listOf(text, "Watches: any of these movements"),
  case_material: listOf(text, "Watches: any of these case materials"),
  bracelet_material: listOf(text, "Watches: any of these bracelet materials"),
  dial_color: listOf(text, "Watches: any of these dial colours"),
  gender: listOf(text, "Watches: men, women or unisex"),
  box: listOf(z.boolean(), "Watches: with or without its box"),
  papers: listOf(z.boolean(), "Watches: with or without its papers"),
} satisfies Record<keyof typeof SHORT_NAMES, z.ZodType>;

/** Which offers a search is about. */
export const criteriaFields = {
  q: z.string().optional().meta({
    description:
      "What is wanted, as a person would say it. Budgets, years, conditions and the like become filters.",
    example: "steel zenith defy under 8k",
  }),
  literal: z
    .boolean()
    .optional()
    .meta({ description: "Takes `q` as plain words, and makes no filter of any" }),
  category: listOf(text, "Any of these categories"),
  brand: listOf(text, "Any of these brands"),
  model: listOf(text, "Any of these models"),
  reference: listOf(text, "Any of these references, however punctuated"),
  condition: listOf(condition, `Any of ${CONDITIONS.join(", ")}`),
  country: listOf(place, "Any of these ISO 3166-1 alpha-2 codes, or EU or EEA"),
  region: listOf(text, "Any of these regions"),
  locality: listOf(text, "Any of these towns"),
  currency: listOf(currency, "Only offers priced in these"),
  price_min: bound("Least price, in major units of `price_currency`"),
  price_max: bound("Greatest price, in major units of `price_currency`"),
  price_currency: currency.optional().meta({
    description: "The currency of price bounds and sorts, to which other prices are converted",
  }),
  ...watchFilters,
  exclude: text.optional().meta({
    description: "Leaves out offers that hold any of these words. Join with hyphens those that go together.",
  }),
  prefer: listOf(
    text,
    "Phrases that order the offers and filter none, such as `with papers`",
    MAX_PREFERENCES,
  ),
};

const scalar = z.union([text, z.number(), z.boolean()]);

const attributeFilter = z
  .union(
    [scalar, z.array(scalar).min(1).max(MAX_FILTER_VALUES)],
    `Must be one value, or up to ${MAX_FILTER_VALUES}`,
  )
  .meta({
    description: "A category's own filter: `attr.NAME`, or for a number `attr.NAME.min` and `attr.NAME.max`",
  });

type AttributeFilters = { [name: `attr.${string}`]: z.output<typeof attributeFilter> | undefined };

/** An object of these fields, and of any attribute's filter. Only the definitions can say which of those exist. */
export function withAttributeFilters<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, { in: AttributeFilters; out: AttributeFilters }> {
  const known = Object.keys(shape);
  const schema = z
    .object(shape)
    .catchall(attributeFilter)
    .superRefine((given, context) => {
      for (const name of Object.keys(given).filter(
        (each) => !known.includes(each) && !attributeParameter(each),
      )) {
        const hint = ` A category's own filters begin with "${ATTRIBUTE_PREFIX}".`;
        context.addIssue({ code: "custom", path: [name], message: unknownName(name, known) + hint });
      }
    });
  return schema as never;
}

export const SORTS = ["relevance", "newest", "price_asc", "price_desc"] as const;

export const sort = z
  .enum(SORTS)
  .optional()
  .meta({ description: "Relevance unless stated, which with no words is newest first" });

export function facetNamesIn(list: string | undefined): string[] {
  return [...new Set(list?.match(/[^\s,]+/g))];
}

const facetList = z
  .string()
  .max(1000)
  .superRefine((list, context) => {
    const names = facetNamesIn(list);
    if (names.length > MAX_FACETS)
      context.addIssue({ code: "custom", message: `Must name at most ${MAX_FACETS}` });
    for (const name of names.filter(
      (asked) => !COUNTED_FIELDS.includes(asked) && !attributeParameter(asked),
    )) {
      const known = [
        ...COUNTED_FIELDS,
        ...Object.keys(SHORT_NAMES).filter((each) => !attributeParameter(each)?.bound),
      ];
      context.addIssue({ code: "custom", message: unknownName(name, known) });
    }
  });

export const criteriaInput = withAttributeFilters(criteriaFields);

export const searchInput = withAttributeFilters({
  ...criteriaFields,
  sort,
  facets: facetList.optional().meta({
    description: `Comma-separated names: ${COUNTED_FIELDS.join(", ")}, or the filter of a choice or a boolean`,
  }),
  ...pageFields,
});

export type Criteria = z.output<typeof criteriaInput> & { sort?: z.output<typeof sort> };

export type Search = z.output<typeof searchInput>;

export const notice = z
  .object({
    code: z.string().meta({ example: "currency_assumed" }),
    message: z.string(),
    url: z.string().optional(),
  })
  .meta({
    id: "Notice",
    description: "Something that the search did on the caller's behalf, or could not do",
  });

export type Notice = z.infer<typeof notice>;

export const understood = z
  .record(z.string(), z.unknown())
  .meta({ description: "The same search as parameters. Sending them finds the same offers." });

export const foundOffer = z
  .object({
    ...offerSummary.shape,
    converted_price: z
      .object({ ...price.shape, rate_date: z.string() })
      .optional()
      .meta({ description: "In `price_currency`, where the price is in another" }),
  })
  .meta({ id: "FoundOffer" });

export const missing = z.array(z.string()).meta({ description: "The words that it lacks" });

export const searchResults = z.object({
  items: z.array(foundOffer),
  near_matches: z.array(z.object({ ...foundOffer.shape, missing })).meta({
    description: "Fills a first page that `items` does not. They obey every filter, but lack some words.",
  }),
  next_cursor: z.string().nullable().meta({ description: "Null on the last page" }),
  total: z.int(),
  total_is_exact: z.boolean().meta({
    description: "When false, `total` is a lower bound, or with `facets` it and they are estimates",
  }),
  facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.int(), url: z.string() }))),
  understood,
  notices: z.array(notice),
});
