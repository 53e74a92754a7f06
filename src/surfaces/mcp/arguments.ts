import { z } from "zod";
import { parseJsonAs } from "../../core/json.ts";
import { invalid } from "../../core/problems/problem.ts";
import type { JsonSchema } from "../discovery/json-schema.ts";

// Models fill the arguments that they do not need with something empty, and some hosts send a list as JSON text.

type Schema = JsonSchema | boolean | undefined;
type Definitions = JsonSchema["$defs"];

const structure = z.union([z.array(z.unknown()), z.looseObject({})]);

/** The forms that a value may take, with references and unions opened. */
function formsOf(schema: Schema, definitions: Definitions): JsonSchema[] {
  if (typeof schema !== "object") return [];
  if (schema.$ref) return formsOf(definitions?.[schema.$ref.replace("#/$defs/", "")], definitions);
  return (schema.anyOf ?? schema.oneOf)?.flatMap((form) => formsOf(form, definitions)) ?? [schema];
}

function formOf(type: "array" | "object" | "null", forms: readonly JsonSchema[]): JsonSchema | undefined {
  return forms.find((form) => form.type === type || (Array.isArray(form.type) && form.type.includes(type)));
}

function isBlank(value: unknown): boolean {
  return typeof value === "string" && value.trim() === "";
}

/** Where a field takes null or an empty list, they clear it, and so are not absent. */
function isAbsent(value: unknown, forms: readonly JsonSchema[]): boolean {
  if (value === null) return !formOf("null", forms);
  if (!Array.isArray(value)) return isBlank(value);
  if (value.length > 0) return value.every(isBlank);
  const list = formOf("array", forms);
  return !list || Boolean(list.minItems);
}

function decode(value: unknown, forms: readonly JsonSchema[], path: string): unknown {
  if (typeof value !== "string") return value;
  const isList = /^\s*\[/.test(value) && formOf("array", forms);
  const isObject = /^\s*\{/.test(value) && formOf("object", forms);
  if (!isList && !isObject) return value;
  const decoded = parseJsonAs(structure, value);
  // Taken as one value, a list with the wrong quotes would match nothing and give no error.
  if (!decoded && /^\s*\[\s*['"]/.test(value)) throw invalid({ path, message: "Must be a JSON list" });
  return decoded ?? value;
}

function tidy(value: unknown, forms: readonly JsonSchema[], definitions: Definitions, path: string): unknown {
  if (Array.isArray(value)) {
    const items = formsOf(formOf("array", forms)?.items as Schema, definitions);
    if (items.length === 0) return value;
    return value.filter((item) => !isBlank(item)).map((item) => tidy(item, items, definitions, path));
  }
  const { properties, required, additionalProperties } = formOf("object", forms) ?? {};
  // A record has no properties, and its members are the caller's own data.
  if (!properties || typeof value !== "object" || value === null) return value;
  const members = Object.entries(value).flatMap(([name, given]) => {
    const declared = Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
    const field = formsOf(declared, definitions);
    if (field.length === 0) return [[name, given]];
    const at = path ? `${path}.${name}` : name;
    const member = decode(given, field, at);
    if (!required?.includes(name) && isAbsent(member, field)) return [];
    return [[name, tidy(member, field, definitions, at)]];
  });
  return Object.fromEntries(members);
}

/** The arguments as the model meant them. What is wrong with them is left for validation to name. */
export function tidyArguments(given: Record<string, unknown>, schema: JsonSchema): Record<string, unknown> {
  return tidy(given, [schema], schema.$defs, "") as Record<string, unknown>;
}
