import { z } from "zod";
import { currency } from "../../core/money.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { unknownName } from "../../core/validate.ts";
import { type AttributeDefinition, TYPED_ATTRIBUTES } from "../categories/definitions.ts";
import { CONDITIONS, country } from "../offers/fields.ts";
import { offerSummary } from "../offers/views.ts";
import { FACET_NAMES } from "./fields.ts";
import { keyOf } from "./text.ts";

export const MAX_FILTER_VALUES = 50;

const text = z.string().max(300);

/** A JSON caller may give one value without the list around it. */
function anyValueOf<Value extends z.ZodType>(value: Value, description: string) {
  const asList = (given: z.input<Value> | z.input<Value>[]): unknown[] => [given].flat();
  return z.preprocess(asList, z.array(value).min(1).max(MAX_FILTER_VALUES)).optional().meta({ description });
}

function bound(description: string): z.ZodOptional<z.ZodNumber> {
  return z.number().min(0).optional().meta({ description });
}

function filtersFor([name, definition]: readonly [string, AttributeDefinition]): [string, z.ZodType][] {
  if (definition.type === "choice") return [[name, anyValueOf(text, `Any of these values of ${name}`)]];
  if (definition.type === "boolean") return [[name, anyValueOf(z.boolean(), `With or without ${name}`)]];
  return [
    [`${definition.filter}_min`, bound(`Least ${name}`)],
    [`${definition.filter}_max`, bound(`Greatest ${name}`)],
  ];
}

const condition = text.refine(
  (value) => CONDITIONS.some((known) => keyOf(known) === keyOf(value)),
  `Must be one of ${CONDITIONS.join(", ")}`,
);

/** Which offers a search is about. */
export const criteriaFields = {
  q: z.string().optional().meta({ description: "Any text: words, or a reference", example: "zenith defy" }),
  category: anyValueOf(text, "Any of these categories"),
  brand: anyValueOf(text, "Any of these brands"),
  model: anyValueOf(text, "Any of these models"),
  reference: anyValueOf(text, "Any of these references, however punctuated"),
  condition: anyValueOf(condition, `Any of ${CONDITIONS.join(", ")}`),
  country: anyValueOf(country, "Any of these ISO 3166-1 alpha-2 codes"),
  region: anyValueOf(text, "Any of these regions"),
  locality: anyValueOf(text, "Any of these towns"),
  currency: anyValueOf(
    currency,
    "Only offers priced in these. A price filter or sort takes one, or the default.",
  ),
  price_min: bound("Least price, in major units of `currency`"),
  price_max: bound("Greatest price, in major units of `currency`"),
  ...(Object.fromEntries(TYPED_ATTRIBUTES.flatMap(filtersFor)) as Record<never, never>),
  exclude: z
    .string()
    .max(300)
    .optional()
    .meta({ description: "Leaves out offers that hold any of these words" }),
};

export const SORTS = ["relevance", "newest", "price_asc", "price_desc"] as const;

export function facetNamesIn(list: string | undefined): string[] {
  return [...new Set(list?.match(/[^\s,]+/g))];
}

const facetList = text.superRefine((list, context) => {
  for (const name of facetNamesIn(list).filter((asked) => !FACET_NAMES.includes(asked))) {
    context.addIssue({ code: "custom", message: unknownName(name, FACET_NAMES) });
  }
});

export const searchInput = z.strictObject({
  ...criteriaFields,
  sort: z.enum(SORTS).default("relevance").meta({ description: "With no `q`, relevance is newest first" }),
  facets: facetList
    .optional()
    .meta({ description: `Comma-separated names, out of ${FACET_NAMES.join(", ")}` }),
  ...pageFields,
});

/** The index signature is for the filters that category definitions add. */
export type Criteria = Omit<z.output<typeof searchInput>, "facets" | "cursor" | "limit"> &
  Readonly<Record<string, unknown>>;

export type Search = Criteria & z.output<typeof searchInput>;

export const notice = z
  .object({
    code: z.string().meta({ example: "currency_assumed" }),
    message: z.string(),
    url: z.string().optional(),
  })
  .meta({ id: "Notice", description: "Something that the search did on the caller's behalf" });

export type Notice = z.infer<typeof notice>;

export const searchResults = z.object({
  ...pageOf(offerSummary).shape,
  total: z.int(),
  total_is_exact: z
    .boolean()
    .meta({ description: "When false, `total` and the facet counts are lower bounds" }),
  facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.int(), url: z.string() }))),
  notices: z.array(notice),
});
