import { isDeepStrictEqual } from "node:util";
import { scaled } from "../../../core/money.ts";
import {
  type AttributeDefinition,
  type ChoiceAttribute,
  limitsOf,
  type NumberAttribute,
} from "../../categories/definition.ts";
import { attributeOf, type Categories } from "../../categories/registry.ts";
import { fold, type Reading } from "./reading.ts";
import { readBoolean, readNumber } from "./words.ts";

/** A row with no category may update an offer that has one, so every category must read it alike. */
export function readAttribute(
  name: string,
  text: string,
  category: string | undefined,
  categories: Categories,
): Reading<unknown> {
  const possible = category ? [categories.named(category)] : categories.all;
  const attributes = possible.flatMap((each) => attributeOf(each, name) ?? []);
  const [first = { value: text }, ...others] = attributes.map((attribute) => readAs(text, attribute));
  return others.every((other) => isDeepStrictEqual(other, first))
    ? first
    : { unreadable: "is read differently in different categories, and the row names none" };
}

function readAs(text: string, attribute: AttributeDefinition): Reading<unknown> {
  if (attribute.type === "boolean") return readBoolean(text);
  if (attribute.type === "number") return readWithin(text, attribute);
  const key = fold(text);
  return key ? { value: valuesOf(attribute).get(key) ?? text } : { unreadable: "holds no letter or digit" };
}

const knownValues = new WeakMap<ChoiceAttribute, Map<string, string>>();

/** By their letters alone, so that `Roségold` is `rose_gold`. An alias is left for the server, which knows it. */
function valuesOf(attribute: ChoiceAttribute): Map<string, string> {
  const known = knownValues.get(attribute);
  if (known) return known;
  const { aliases = {}, values = [] } = attribute;
  const byKey = new Map([...Object.values(aliases), ...values].map((value) => [fold(value), value]));
  for (const alias of Object.keys(aliases)) byKey.delete(fold(alias));
  knownValues.set(attribute, byKey);
  return byKey;
}

function readWithin(text: string, attribute: NumberAttribute): Reading<number> {
  const { min, max, decimals } = limitsOf(attribute);
  const reading = readNumber(text, attribute.unit, decimals);
  if ("unreadable" in reading || reading.value === null) return reading;
  if (reading.value < min || reading.value > max) return { unreadable: `is not between ${min} and ${max}` };
  if (Number.isInteger(scaled(reading.value, decimals))) return reading;
  return { unreadable: `has more than ${decimals} decimal places` };
}
