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

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return "Required";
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
