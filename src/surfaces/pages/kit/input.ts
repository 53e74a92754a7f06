import type { Operation } from "../../../core/operation.ts";
import { type Issue, invalid, Problem } from "../../../core/problems/problem.ts";
import { readDollars, readMoney, readPercent, readWholeNumber } from "./amounts.ts";
import { fingerprint, shownName } from "./edits.ts";
import { type Field, fieldOf, isIdField, linesOf } from "./fields.ts";
import { formatCents, formatNumber } from "./format.ts";

// Reads what was typed in a form as an operation's input.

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

/** A line that is a path, such as "Food, drink > Tea", stays whole. */
function commasToLines(text: string): string {
  return text.replace(/^[^>›\n]*$/gm, (line) => line.replaceAll(",", "\n"));
}

/** With no version to notice another's change, a PATCH sends only what this person changed. */
function isLeftAlone(operation: Operation, field: Field, name: string, typed: URLSearchParams): boolean {
  const shown = typed.get(shownName(name));
  const mayOmit = operation.method === "PATCH" && !field.isRequired && !typed.has("_version");
  return mayOmit && Boolean(shown) && shown === fingerprint(field, typed.getAll(name));
}

function inputAt(operation: Operation, name: string, typed: URLSearchParams): unknown {
  const field = fieldOf(operation, name);
  const given = typed.getAll(name);
  if (isLeftAlone(operation, field, name, typed)) return undefined;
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
  if (operation.method === "PATCH" && asked.length > 0 && Object.keys(input).every(isIdField))
    throw new Problem("invalid_request", { detail: "The form has no change in it, so nothing was saved." });
  return { ...input, ...fixed };
}
