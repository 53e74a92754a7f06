import { z } from "zod";
import { scaled } from "../../core/money.ts";
import { validate } from "../../core/validate.ts";
import { fold, keyOf } from "../search/text.ts";
import {
  type AttributeDefinition,
  type CategoryDefinition,
  type ChoiceAttribute,
  definitionOf,
} from "./definitions.ts";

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

function typedBy({ attributes: definitions }: CategoryDefinition): z.ZodType<{ attributes: unknown }> {
  const fields = Object.entries(definitions).map(([name, definition]) => [
    name,
    schemaOf(definition).optional(),
  ]);
  const typedNames = new Map(Object.keys(definitions).map((name) => [keyOf(name), name]));
  const attributes = z
    .looseObject(Object.fromEntries(fields))
    .refine(
      (all) => Object.keys(all).length <= MAX_ATTRIBUTES,
      `Must be at most ${MAX_ATTRIBUTES} attributes`,
    )
    .superRefine((all, context) => {
      // Kept as free text, `Year` would be missed by every year filter.
      for (const name of Object.keys(all).filter((each) => !Object.hasOwn(definitions, each))) {
        const meant = typedNames.get(keyOf(name));
        if (meant) context.addIssue({ code: "custom", path: [name], message: `Must be spelled "${meant}"` });
      }
    });
  return z.object({ attributes });
}

const schemas = new Map<CategoryDefinition, ReturnType<typeof typedBy>>();

/** Checks attributes against their category's definition, and gives each choice its stored spelling. */
export function fitAttributes(category: string | null, attributes: Attributes): Attributes {
  const definition = definitionOf(category);
  const schema = schemas.get(definition) ?? typedBy(definition);
  schemas.set(definition, schema);
  return validate(schema, { attributes }).attributes as Attributes;
}
