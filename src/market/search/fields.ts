import { TYPED_ATTRIBUTES } from "../categories/definitions.ts";

/** Fields of every offer that filter by value. */
export const VALUE_FIELDS = [
  "category",
  "brand",
  "model",
  "reference",
  "condition",
  "country",
  "region",
  "locality",
  "currency",
] as const;

/** Fields that can be counted. A reference is all but unique, so counting them would only double the catalog. */
export const FACET_NAMES: readonly string[] = [
  ...VALUE_FIELDS.filter((field) => field !== "reference"),
  ...TYPED_ATTRIBUTES.filter(([, { type }]) => type !== "number").map(([name]) => name),
];
