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
  | "flag"
  | "choice"
  | "choices"
  | "list"
  | "amounts";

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

function kindOf(name: string, { type, format, maxLength = 0, enum: options, items }: Schema): Kind {
  if (options) return "choice";
  if (type === "array") return (items as Schema).enum ? "choices" : "list";
  if (type === "object") return "amounts";
  if (type === "boolean") return "flag";
  if (type === "integer" || type === "number") return name.endsWith("_cents") ? "dollars" : "number";
  if (format === "date-time") return "date";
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
    isClearable: declared.safeParse(null).success,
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
  if (kind === "amounts")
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
  if (text.trim() === "") return isClearable ? null : undefined;
  // What is pasted often comes with a space at one end.
  if (kind === "text" || kind === "email") return text.trim();
  if (kind === "number") return Number(must(/^(\d{1,15})$/, text, "Must be a whole number")[0]);
  if (kind === "dollars")
    return scaled(
      String(must(/^\$?(\d{1,12}(?:\.\d{1,2})?)$/, text, "Must be dollars, such as 12.50")[0]),
      2,
    );
  return kind === "date"
    ? `${must(/^(\d{4}-\d\d-\d\d)$/, text, "Must be a date, such as 2027-01-15")[0]}T23:59:59.999Z`
    : text;
}

/** The input that a form describes. `_fields` names what it asked for, since an unticked box sends nothing. */
export function inputFrom(operation: Operation, typed: URLSearchParams, fixed: object): object {
  const asked = typed.getAll("_fields").filter((name) => Object.hasOwn(operation.input.shape, name));
  const values = asked.map((name) => [name, read(name, fieldOf(operation, name), typed.getAll(name))]);
  return { ...Object.fromEntries(values.filter(([, value]) => value !== undefined)), ...fixed };
}
