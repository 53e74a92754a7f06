import { scaled } from "../../core/money.ts";
import { definitionOf, type NumberAttribute, TYPED_ATTRIBUTES } from "../../market/categories/definitions.ts";
import { readBoolean, readNumber } from "./cells.ts";
import { fold, type Reading } from "./reading.ts";

const IN_ANY_CATEGORY = new Map(TYPED_ATTRIBUTES);

/** A row with no category may update an offer that has one, so it is read as any category would read it. */
export function readAttribute(name: string, text: string, category: string | undefined): Reading<unknown> {
  const isTyped = !category || Object.hasOwn(definitionOf(category.toLowerCase()).attributes, name);
  const definition = isTyped ? IN_ANY_CATEGORY.get(name) : undefined;
  if (definition?.type === "boolean") return readBoolean(text);
  if (definition?.type === "number") return readWithin(text, name, definition);
  if (definition && !fold(text)) return { unreadable: "holds no letter or digit" };
  return { value: text };
}

function readWithin(text: string, name: string, { min, max, decimals }: NumberAttribute): Reading<number> {
  const reading = readNumber(text, name.endsWith("_mm") ? "mm" : undefined);
  if ("unreadable" in reading || reading.value === null) return reading;
  if (reading.value < min || reading.value > max) return { unreadable: `is not between ${min} and ${max}` };
  if (Number.isInteger(scaled(reading.value, decimals))) return reading;
  return { unreadable: `has more than ${decimals} decimal places` };
}
