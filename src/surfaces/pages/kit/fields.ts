import { z } from "zod";
import { scaled } from "../../../core/money.ts";
import type { Operation } from "../../../core/operation.ts";
import { type Issue, invalid, Problem } from "../../../core/problems/problem.ts";
import { readDollars, readMoney, readPercent, readWholeNumber } from "./amounts.ts";
import { formatCents, formatNumber } from "./format.ts";

// An operation's own schema decides which control asks for each field, and how what was typed is read back.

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

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own words say where the fault is.
    throw invalid({ path: name, message: `Must be JSON. ${(error as SyntaxError).message}` });
  }
}

/** Its range is checked here, because the operation would give the bounds of an amount in cents. */
function readNumber(
  name: string,
  { kind, minimum = -Infinity, maximum = Infinity }: Field,
  text: string,
): number {
  const [reading, format] =
    kind === "dollars"
      ? [readDollars(text), formatCents]
      : [(kind === "percent" ? readPercent : readWholeNumber)(text), formatNumber];
  if ("fault" in reading) throw invalid({ path: name, message: reading.fault });
  if (reading.value < minimum) throw invalid({ path: name, message: `Must be at least ${format(minimum)}` });
  if (reading.value > maximum) throw invalid({ path: name, message: `Must be at most ${format(maximum)}` });
  return reading.value;
}

function read(name: string, field: Field, typed: string[]): unknown {
  const { kind, isClearable } = field;
  // A browser sends each line break as CRLF.
  const text = (typed[0] ?? "").replaceAll("\r\n", "\n");
  const must = (pattern: RegExp, given: string, message: string): string[] => {
    const match = pattern.exec(given.trim());
    if (!match) throw invalid({ path: name, message });
    return match.slice(1);
  };
  if (kind === "flag") return typed.length > 0;
  if (kind === "choices" && field.minimumEntries > typed.length)
    throw invalid({ path: name, message: "Tick at least one" });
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
  if (kind === "price") return readMoney(name, text);
  if (kind === "number" || kind === "percent" || kind === "dollars") return readNumber(name, field, text);
  if (kind !== "date" && kind !== "day") return text;
  const [day] = must(/^(\d{4}-\d\d-\d\d)$/, text, "Must be a date, such as 2027-01-15");
  return kind === "day" ? day : `${day}T23:59:59.999Z`;
}

/** The name of the hidden input that holds the fingerprint of what a field showed. */
export function shownName(name: string): string {
  return `_shown.${name}`;
}

/** A line that is a path, such as "Food, drink > Tea", stays whole. */
function commasToLines(text: string): string {
  return text.replace(/^[^>›\n]*$/gm, (line) => line.replaceAll(",", "\n"));
}

function inputAt(operation: Operation, name: string, typed: URLSearchParams): unknown {
  const field = fieldOf(operation, name);
  const given = typed.getAll(name);
  const value = read(name, field, typed.getAll("_commas").includes(name) ? given.map(commasToLines) : given);
  // A PATCH keeps what it is not sent, so emptying this field would seem to work and do nothing.
  if (value === undefined && operation.method === "PATCH" && typed.get(shownName(name)))
    throw invalid({ path: name, message: "Must not be empty" });
  // A PUT replaces the whole, so an empty list where there was none would count as a change.
  const isBlank =
    operation.method === "PUT" && !field.isRequired && Array.isArray(value) && value.length === 0;
  return isBlank ? undefined : value;
}

/** The input that a form describes. `_fields` names what it asked for, since an unticked box sends nothing. */
export function inputFrom(operation: Operation, typed: URLSearchParams, fixed: object): object {
  const asked = typed.getAll("_fields").filter((name) => Object.hasOwn(operation.input.shape, name));
  const input: Record<string, unknown> = {};
  const issues: Issue[] = [];
  for (const name of new Set(asked)) {
    try {
      const value = inputAt(operation, name, typed);
      if (value !== undefined) input[name] = value;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      issues.push(...(error.members.issues ?? []));
    }
  }
  if (issues.length > 0) throw invalid(...issues);
  return { ...input, ...fixed };
}
