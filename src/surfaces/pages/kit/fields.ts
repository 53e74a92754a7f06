import { z } from "zod";
import { scaled } from "../../../core/money.ts";
import type { Operation } from "../../../core/operation.ts";
import { invalid } from "../../../core/problems/problem.ts";

// An operation's own schema decides which control asks for each field, and how what was typed is read back.

type Kind =
  | "text"
  | "paragraph"
  | "email"
  | "number"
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
  if (options) return "choice";
  if (type === "array") return (items as Schema).enum ? "choices" : "list";
  if (type === "object") return recordKind(schema.additionalProperties as Schema);
  if (type === "boolean") return "flag";
  if (type === "integer" || type === "number") return name.endsWith("_cents") ? "dollars" : "number";
  if (format === "date-time") return "date";
  if (format === "date") return "day";
  if (format === "email") return "email";
  return maxLength > LONGEST_LINE && !name.endsWith("url") ? "paragraph" : "text";
}

export function fieldOf(operation: Operation, name: string): Field {
  const declared: z.ZodType = operation.input.shape[name];
  const whole = z.toJSONSchema(declared, { io: "input" });
  const schema = whole.anyOf?.[0] ?? whole;
  return {
    kind: kindOf(name, schema),
    isRequired: !declared.safeParse(undefined).success,
    // A POST has no stored value in its form, so a blank there says nothing.
    isClearable: operation.method !== "POST" && declared.safeParse(null).success,
    description: whole.description,
    options: (schema.enum ?? (schema.items as Schema | undefined)?.enum ?? []).map(String),
    initial: whole.default,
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
  if (kind === "dollars") return [scaled(Number(value), -2).toFixed(2)];
  return [kind === "date" ? String(value).slice(0, "2027-01-15".length) : String(value)];
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own words say where the fault is.
    throw invalid({ path: name, message: `Must be JSON. ${(error as SyntaxError).message}` });
  }
}

function read(name: string, { kind, isClearable }: Field, typed: string[]): unknown {
  // A browser sends each line break as CRLF.
  const text = (typed[0] ?? "").replaceAll("\r\n", "\n");
  const must = (pattern: RegExp, given: string, message: string): string[] => {
    const match = pattern.exec(given.trim());
    if (!match) throw invalid({ path: name, message });
    return match.slice(1);
  };
  if (kind === "flag") return typed.length > 0;
  if (kind === "choices") return typed;
  if (kind === "list") return linesOf(text);
  if (kind === "amounts") {
    const pairs = linesOf(text).map((line) =>
      must(/^([^\s=]+) *= *(\d+)$/, line, 'Must be lines such as "watches = 20"'),
    );
    return Object.fromEntries(pairs.map(([key, amount]) => [key, Number(amount)]));
  }
  if (kind === "pairs")
    return Object.fromEntries(
      linesOf(text).map((line) => must(/^(.+?) *= *(.+)$/, line, 'Must be lines of "name = value"')),
    );
  if (text.trim() === "") return isClearable ? null : undefined;
  if (kind === "json") return parseJson(name, text);
  // What is pasted often comes with a space at one end.
  if (kind === "text" || kind === "email") return text.trim();
  if (kind === "number") return Number(must(/^(\d{1,15})$/, text, "Must be a whole number")[0]);
  if (kind === "dollars")
    return scaled(
      String(must(/^\$?(\d{1,12}(?:\.\d{1,2})?)$/, text, "Must be dollars, such as 12.50")[0]),
      2,
    );
  if (kind !== "date" && kind !== "day") return text;
  const [day] = must(/^(\d{4}-\d\d-\d\d)$/, text, "Must be a date, such as 2027-01-15");
  return kind === "day" ? day : `${day}T23:59:59.999Z`;
}

/** The input that a form describes. `_fields` names what it asked for, since an unticked box sends nothing. */
export function inputFrom(operation: Operation, typed: URLSearchParams, fixed: object): object {
  const asked = typed.getAll("_fields").filter((name) => Object.hasOwn(operation.input.shape, name));
  const values = asked.map((name) => {
    const field = fieldOf(operation, name);
    const value = read(name, field, typed.getAll(name));
    // A PUT replaces the whole, so an empty list where there was none would count as a change.
    const isBlank =
      operation.method === "PUT" && !field.isRequired && Array.isArray(value) && value.length === 0;
    return [name, isBlank ? undefined : value];
  });
  return { ...Object.fromEntries(values.filter(([, value]) => value !== undefined)), ...fixed };
}
