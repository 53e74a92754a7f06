import { z } from "zod";
import type { Operation } from "./operation.ts";
import { kindOf, type ProblemKind, type ProblemName } from "./problems/problem.ts";

// What follows from a declaration. Every surface asks here, so that none of them can disagree.

const PLACEHOLDER = /\{(\w+)\}/g;

export function pathParametersOf(operation: Operation): string[] {
  return [...operation.path.matchAll(PLACEHOLDER)].map(([, name]) => String(name));
}

export function fillPath(template: string, values: Readonly<Record<string, unknown>>): string {
  return template.replace(PLACEHOLDER, (_placeholder, name) => encodeURIComponent(String(values[name])));
}

/** The input without its path parameters: the query of a GET, or else the body. */
export function payloadOf(operation: Operation): z.ZodObject {
  const inPath = pathParametersOf(operation);
  const fields = Object.entries(operation.input.shape).filter(([name]) => !inPath.includes(name));
  return z.strictObject(Object.fromEntries(fields));
}

export function statusesOf(operation: Operation): readonly [number, ...number[]] {
  return (operation.kind === "command" && operation.statuses) || [200];
}

/** A creation has an ETag to give, but no earlier version to compare. */
export function honoursIfMatch(operation: Operation): boolean {
  if (operation.kind === "query" || !operation.versioned) return false;
  return operation.versioned === "series" || statusesOf(operation)[0] !== 201;
}

/** Replay records belong to a principal, so a public command has none. */
export function idempotencyOf(operation: Operation): "required" | "optional" | "not_applicable" {
  if (operation.kind === "query" || operation.access === "public") return "not_applicable";
  return operation.requiresIdempotencyKey ? "required" : "optional";
}

/** Every problem that a call can meet: the operation's own, and the pipeline's. */
export function problemsOf(operation: Operation): ProblemKind[] {
  const rule = operation.access === "public" ? undefined : operation.access;
  const command = operation.kind === "command" ? operation : undefined;
  const idempotency = idempotencyOf(operation);
  const applies: Partial<Record<ProblemName & string, unknown>> = {
    invalid_request: true,
    idempotency_key_required: idempotency === "required",
    unauthorized: rule,
    insufficient_scope: rule?.scope && !rule.whenLacking,
    account_suspended: rule,
    agent_paused: rule?.actors.includes("participant"),
    not_found: pathParametersOf(operation).length > 0,
    secret_not_replayable: rule && command?.secrets,
    version_conflict: honoursIfMatch(operation),
    payload_too_large: operation.method !== "GET",
    idempotency_key_reused: idempotency !== "not_applicable",
    rate_limited: true,
    internal_error: true,
    temporarily_unavailable: true,
    misconfigured: true,
    storage_full: true,
  };
  const common = (Object.keys(applies) as (ProblemName & string)[]).filter((code) => applies[code]);
  const own = [operation.problems, rule?.whenLacking?.codes, operation.sourceErrors?.invalid].flatMap(
    (names) => names ?? [],
  );
  return [...new Map([...own, ...common].map(kindOf).map((kind) => [kind.code, kind])).values()];
}
