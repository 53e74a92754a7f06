/** Fields of every offer that filter by value, those that the fewest offers are likely to share first. */
export const VALUE_FIELDS = [
  "reference",
  "model",
  "locality",
  "brand",
  "region",
  "country",
  "category",
  "condition",
  "currency",
] as const;

/** Those that can be counted. A reference is all but unique, so counting them would only double the catalog. */
export const COUNTED_FIELDS: readonly string[] = [
  "category",
  "brand",
  "model",
  "condition",
  "country",
  "region",
  "locality",
  "currency",
];

export const ATTRIBUTE_PREFIX = "attr.";

export const WATCHES = "watches";

/** The filters of watches have short names too: `year_min` is `attr.year.min`. */
export const SHORT_NAMES = {
  year_min: "attr.year.min",
  year_max: "attr.year.max",
  diameter_min: "attr.diameter_mm.min",
  diameter_max: "attr.diameter_mm.max",
  movement: "attr.movement",
  case_material: "attr.case_material",
  bracelet_material: "attr.bracelet_material",
  dial_color: "attr.dial_color",
  gender: "attr.gender",
  box: "attr.box",
  papers: "attr.papers",
} as const;

const LONG_NAMES = new Map<string, string>(Object.entries(SHORT_NAMES));
const SHORT_BY_LONG = new Map([...LONG_NAMES].map(([short, long]) => [long, short]));

export interface AttributeParameter {
  readonly attribute: string;
  readonly bound: "min" | "max" | undefined;
  readonly isShort: boolean;
}

/** What a parameter such as `attr.frame_size.min` or `gender` is about. */
export function attributeParameter(name: string): AttributeParameter | undefined {
  const [, attribute, bound] = /^attr\.([^.]+)(?:\.(min|max))?$/.exec(LONG_NAMES.get(name) ?? name) ?? [];
  return attribute
    ? { attribute, bound: bound as AttributeParameter["bound"], isShort: LONG_NAMES.has(name) }
    : undefined;
}

/** The parameter that filters a category's attribute, by its short name if it has one. */
export function parameterFor(category: string, attribute: string, bound?: "min" | "max"): string {
  const name = `${ATTRIBUTE_PREFIX}${attribute}${bound ? `.${bound}` : ""}`;
  return (category === WATCHES && SHORT_BY_LONG.get(name)) || name;
}
