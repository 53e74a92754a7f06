import { z } from "zod";
import { scaled } from "../../core/money.ts";
import { type Issue, invalid } from "../../core/problems/problem.ts";
import { fold, keyOf } from "../text/fold.ts";
import { convertMeasure, measureIn } from "../text/measures.ts";
import { wordsOf } from "../text/words.ts";
import {
  type AttributeDefinition,
  type ChoiceAttribute,
  limitsOf,
  MAX_ATTRIBUTES,
  type NumberAttribute,
} from "./definition.ts";
import { attributeOf, type Category } from "./registry.ts";

export type Attributes = Record<string, string | number | boolean>;

type Value = Attributes[string];

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const aliasTables = new WeakMap<ChoiceAttribute, Map<string, string>>();

function inSnakeCase(text: string): string {
  return (
    fold(text)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  ).join("_");
}

/** Any text is a choice, stored in snake_case. Aliases gather the usual spellings of one choice. */
export function toChoice(text: string, attribute: ChoiceAttribute): string {
  const aliases =
    aliasTables.get(attribute) ??
    new Map(
      Object.entries(attribute.aliases ?? {}).map(([alias, value]) => [keyOf(alias), inSnakeCase(value)]),
    );
  aliasTables.set(attribute, aliases);
  return aliases.get(keyOf(text)) ?? inSnakeCase(text);
}

/** The values that a buyer who asks for this one accepts. */
export function acceptedFor(value: string, attribute: ChoiceAttribute): string[] {
  const [, others = []] =
    Object.entries(attribute.groups ?? {}).find(([name]) => toChoice(name, attribute) === value) ?? [];
  return [...new Set([value, ...others.map((other) => toChoice(other, attribute))])];
}

/** Without those that another of them narrows: `gold` and `rose_gold` together mean rose gold. */
export function narrowest(values: readonly string[], attribute: ChoiceAttribute): string[] {
  return [...new Set(values)].filter(
    (value) => !values.some((other) => other !== value && acceptedFor(value, attribute).includes(other)),
  );
}

export function fitsNumber(value: number, attribute: NumberAttribute): boolean {
  const { min, max, decimals } = limitsOf(attribute);
  return value >= min && value <= max && Number.isInteger(scaled(value, decimals));
}

function schemaOf(attribute: AttributeDefinition): z.ZodType<Value> {
  if (attribute.type === "boolean") return z.boolean();
  if (attribute.type === "choice") {
    return z
      .string()
      .transform((text) => toChoice(text, attribute))
      .refine((choice) => choice !== "", "Must hold a letter or a digit");
  }
  const { min, max, decimals } = limitsOf(attribute);
  return z
    .number()
    .min(min)
    .max(max)
    .refine(
      (value) => Number.isInteger(scaled(value, decimals)),
      `Must have at most ${decimals} decimal places`,
    );
}

const schemas = new WeakMap<AttributeDefinition, z.ZodType<Value>>();

function definedNameFor(name: string, category: Category | undefined): string | undefined {
  if (attributeOf(category, name)) return name;
  return Object.keys(category?.attributes ?? {}).find((defined) => keyOf(defined) === keyOf(name));
}

/**
 * Checks attributes against their category's definition, and gives each choice its stored spelling. What is in
 * `stored` already passes as it is, since the definition may have come later.
 */
export function fitAttributes(
  category: Category | undefined,
  attributes: Attributes,
  stored: Attributes,
): Attributes {
  if (Object.keys(attributes).length > MAX_ATTRIBUTES)
    throw invalid({ path: "attributes", message: `Must be at most ${MAX_ATTRIBUTES} attributes` });
  const issues: Issue[] = [];
  const fitted = Object.entries(attributes).map(([name, value]) => {
    const defined = definedNameFor(name, category);
    const attribute = attributeOf(category, name);
    if (!defined || stored[name] === value) return [name, value];
    const schema = attribute && (schemas.get(attribute) ?? schemaOf(attribute));
    if (attribute && schema) schemas.set(attribute, schema);
    const { data, error } = schema?.safeParse(value) ?? {};
    // Kept as free text, `Year` would be missed by whoever reads `year`.
    const message = schema ? error?.issues[0]?.message : `Must be spelled "${defined}"`;
    if (message) issues.push({ path: `attributes.${name}`, message });
    return [name, data];
  });
  if (issues.length > 0) throw invalid(...issues);
  return Object.fromEntries(fitted);
}

/** A number such as `54` or `54 cm`, in the attribute's unit. */
export function numberIn(text: string, attribute: NumberAttribute): number | undefined {
  const [word = "", ...rest] = wordsOf(text);
  const measure = measureIn(word);
  const sign = /^\s*[-−]/.test(text) ? -1 : 1;
  const unit = measure?.unit ?? rest.shift();
  if (!measure || rest.length > 0) return undefined;
  const value = unit ? convertMeasure(measure.value, unit, attribute.unit) : measure.value;
  return value === undefined ? undefined : sign * Number(value.toFixed(limitsOf(attribute).decimals));
}

function asTyped(value: Value, attribute: AttributeDefinition): Value | undefined {
  if (attribute.type === "choice") return toChoice(String(value), attribute) || undefined;
  if (attribute.type === "boolean") return BOOLEANS.get(keyOf(String(value)));
  const number = typeof value === "string" ? numberIn(value, attribute) : value;
  return typeof number === "number" && fitsNumber(number, attribute) ? number : undefined;
}

/**
 * The defined attributes that the seller gave, as the definition now reads them. One that does not fit is
 * undefined: it is not indexed, and nothing is inferred in its place.
 */
export function typedAttributes(
  category: Category | undefined,
  attributes: Attributes,
): Map<string, Value | undefined> {
  return new Map(
    Object.entries(attributes).flatMap(([given, value]) => {
      const name = definedNameFor(given, category);
      const attribute = attributeOf(category, name ?? "");
      const isShadowed = name !== given && Object.hasOwn(attributes, name ?? "");
      return name && attribute && !isShadowed ? [[name, asTyped(value, attribute)] as const] : [];
    }),
  );
}
