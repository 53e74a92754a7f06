import type { z } from "zod";
import { type Issue, invalid } from "./problems/problem.ts";
import { didYouMean } from "./text/did-you-mean.ts";

/** Bounds on what a refusal echoes, so that its size does not follow the request's. */
const MAX_ISSUES = 20;
const MAX_NAME_CHARACTERS = 64;

function shorten(name: PropertyKey): string {
  return String(name).slice(0, MAX_NAME_CHARACTERS);
}

export function unknownName(name: string, known: readonly string[]): string {
  const hint = known.length > 0 ? didYouMean(shorten(name), known) : " None is expected here.";
  return `Unknown name "${shorten(name)}".${hint}`;
}

const UNITS: Readonly<Record<string, readonly [one: string, several: string]>> = {
  string: ["character", "characters"],
  array: ["entry", "entries"],
};

function bound(side: string, limit: number | bigint, origin: string): string {
  const unit = UNITS[origin]?.[limit === 1 ? 0 : 1];
  const amount = `${side} ${limit.toLocaleString("en-US")}`;
  return unit ? `Must have ${amount} ${unit}` : `Must be ${amount}`;
}

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
  email: "an e-mail address, such as ann@shop.example",
  url: "a web address that begins with https://",
  date: "a date, such as 2027-01-15",
  datetime: "a time, such as 2027-01-15T12:00:00Z",
};

/** For what no field has words of its own for. People read these too, in the consoles. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const mustBe = (kind: string): string | undefined => KINDS[kind] && `Must be ${KINDS[kind]}`;
  if (issue.code === "invalid_type") return issue.input === undefined ? "Required" : mustBe(issue.expected);
  if (issue.code === "invalid_format") return mustBe(issue.format) ?? "Is not in the expected form";
  if (issue.code === "invalid_value") return `Must be one of: ${issue.values.join(", ")}`;
  if (issue.code === "invalid_union" && Array.isArray(issue.options))
    return `Must be one of: ${issue.options.join(", ")}`;
  if (issue.code === "too_big")
    return bound(issue.inclusive ? "at most" : "under", issue.maximum, issue.origin);
  if (issue.code === "too_small")
    return bound(issue.inclusive ? "at least" : "over", issue.minimum, issue.origin);
  if (issue.code !== "unrecognized_keys") return undefined;
  const known = Object.keys((issue.inst as z.ZodObject).shape);
  // One line for each name, which `toIssues` takes apart again.
  return issue.keys
    .slice(0, MAX_ISSUES)
    .map((name) => unknownName(name.replaceAll("\n", " "), known))
    .join("\n");
}

function toIssues(issue: z.core.$ZodIssue): Issue[] {
  const at = (...rest: string[]): string => [...issue.path, ...rest].map(shorten).join(".");
  if (issue.code !== "unrecognized_keys") return [{ path: at(), message: issue.message }];
  return issue.message
    .split("\n")
    .map((message, index) => ({ path: at(String(issue.keys[index])), message }));
}

/** Throws `invalid_request`, with each fault under its path. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: explain });
  if (parsed.success) return parsed.data;
  throw invalid(...parsed.error.issues.slice(0, MAX_ISSUES).flatMap(toIssues).slice(0, MAX_ISSUES));
}
