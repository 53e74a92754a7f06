import { z } from "zod";
import { scaled } from "../../core/money.ts";
import { validate } from "../../core/validate.ts";
import { fold } from "../search/text.ts";
import { type AttributeDefinition, CATEGORIES, type ChoiceAttribute } from "./definitions.ts";

export const MAX_ATTRIBUTES = 50;

export type Attributes = Record<string, string | number | boolean>;

export function toChoice(text: string, { aliases }: ChoiceAttribute): string {
  const choice = (
    fold(text)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  ).join("_");
  return Object.hasOwn(aliases, choice) ? String(aliases[choice]) : choice;
}

function schemaOf(definition: AttributeDefinition): z.ZodType {
  if (definition.type === "boolean") return z.boolean();
  if (definition.type === "choice") {
    return z
      .string()
      .transform((text) => toChoice(text, definition))
      .refine((choice) => choice !== "", "Must hold a letter or a digit");
  }
  const { min, max, decimals } = definition;
  return z
    .number()
    .min(min)
    .max(max)
    .refine(
      (value) => Number.isInteger(scaled(value, decimals)),
      `Must have at most ${decimals} decimal places`,
    );
}

function typedBy(
  definitions: Readonly<Record<string, AttributeDefinition>>,
): z.ZodType<{ attributes: unknown }> {
  const fields = Object.entries(definitions).map(([name, definition]) => [
    name,
    schemaOf(definition).optional(),
  ]);
  const attributes = z
    .looseObject(Object.fromEntries(fields))
    .refine(
      (all) => Object.keys(all).length <= MAX_ATTRIBUTES,
      `Must be at most ${MAX_ATTRIBUTES} attributes`,
    );
  return z.object({ attributes });
}

const UNTYPED = typedBy({});
const TYPED = new Map<string | null, typeof UNTYPED>(
  Object.entries(CATEGORIES).map(([slug, { attributes }]) => [slug, typedBy(attributes)]),
);

/** Checks attributes against their category's definition, and gives each choice its stored spelling. */
export function fitAttributes(category: string | null, attributes: Attributes): Attributes {
  return validate(TYPED.get(category) ?? UNTYPED, { attributes }).attributes as Attributes;
}
