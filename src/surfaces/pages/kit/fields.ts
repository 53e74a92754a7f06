import { z } from "zod";
import { scaled } from "../../../core/money.ts";
import type { Operation } from "../../../core/operation.ts";

// An operation's own schema decides which control asks for each field.

type Kind =
  | "text"
  | "paragraph"
  | "email"
  | "number"
  | "percent"
  | "price"
  | "dollars"
  | "date"
  | "day"
  | "flag"
  | "choice"
  | "choices"
  | "list"
  | "amounts"
  | "pairs"
  | "json";

export interface Field {
  readonly kind: Kind;
  readonly isRequired: boolean;
  /** Left blank, it is set to null. Any other blank field is not sent. */
  readonly isClearable: boolean;
  readonly description: string | undefined;
  readonly options: readonly string[];
  readonly initial: unknown;
  readonly minimumEntries: number;
  readonly minimum: number | undefined;
  readonly maximum: number | undefined;
}

type Schema = z.core.JSONSchema.JSONSchema;

const LONGEST_LINE = 300;

/** Lines of `name = value` can hold only a record of plain values. */
function recordKind({ type, oneOf }: Schema): Kind {
  if (type === "object" || oneOf) return "json";
  return type === "integer" ? "amounts" : "pairs";
}

function kindOf(name: string, schema: Schema): Kind {
  const { type, format, maxLength = 0, enum: options, items } = schema;
  if (options || schema.const) return "choice";
  if (type === "array") return (items as Schema).enum ? "choices" : "list";
  if (schema.properties?.currency) return "price";
  if (type === "object") return recordKind(schema.additionalProperties as Schema);
  if (type === "boolean") return "flag";
  if (type === "number") return "percent";
  if (type === "integer") return name.endsWith("_cents") ? "dollars" : "number";
  if (format === "date-time") return "date";
  if (format === "date") return "day";
  if (format === "email") return "email";
  return maxLength > LONGEST_LINE && !name.endsWith("url") ? "paragraph" : "text";
}

export function isIdField(name: string): boolean {
  return /(^|_)id$/.test(name);
}

export function fieldOf(operation: Operation, name: string): Field {
  const declared: z.ZodType = operation.input.shape[name];
  const whole = z.toJSONSchema(declared, { io: "input" });
  const schema = whole.anyOf?.[0] ?? whole;
  const kind = kindOf(name, schema);
  return {
    kind,
    isRequired: !declared.safeParse(undefined).success,
    // A POST has no stored value in its form, so a blank there says nothing.
    isClearable: operation.method !== "POST" && declared.safeParse(null).success,
    // The API's words for an amount are about cents.
    description: kind === "dollars" ? undefined : whole.description,
    options: (
      schema.enum ??
      (schema.items as Schema | undefined)?.enum ??
      (schema.const ? [schema.const] : [])
    ).map(String),
    initial: whole.default ?? (kind === "choice" ? schema.const : undefined),
    minimumEntries: schema.minItems ?? 0,
    minimum: schema.minimum,
    maximum: schema.maximum,
  };
}

/** A value as it stands in its control. */
export function toTyped({ kind }: Field, value: unknown): string[] {
  if (value === undefined || value === null || value === false) return [];
  if (kind === "choices") return value as string[];
  if (kind === "list") return [(value as string[]).join("\n")];
  if (kind === "json") return Object.keys(value).length > 0 ? [JSON.stringify(value, null, 2)] : [];
  if (kind === "amounts" || kind === "pairs")
    return [
      Object.entries(value)
        .map((pair) => pair.join(" = "))
        .join("\n"),
    ];
  if (kind === "price") return [Object.values(value).join(" ")];
  if (kind === "dollars") return [scaled(Number(value), -2).toFixed(2)];
  return [kind === "date" ? String(value).slice(0, "2027-01-15".length) : String(value)];
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
