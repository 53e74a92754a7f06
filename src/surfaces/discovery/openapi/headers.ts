import type { Operation } from "../../../core/operation.ts";
import { honoursIfMatch, idempotencyOf } from "../../../core/traits.ts";

const text = { type: "string" } as const;

const idempotencyKey = {
  in: "header",
  name: "Idempotency-Key",
  description: "A new random value for each action, and the same one for each retry. Up to 255 characters.",
  schema: text,
} as const;

export const REQUEST_HEADERS = {
  IdempotencyKey: idempotencyKey,
  RequiredIdempotencyKey: { ...idempotencyKey, required: true },
  DryRun: {
    in: "header",
    name: "X-Dry-Run",
    description: "`true` answers with what would happen, and stores nothing",
    schema: { type: "boolean", default: false },
  },
  IfMatch: {
    in: "header",
    name: "If-Match",
    description: "The resource's ETag. The call is refused if the resource has changed since.",
    schema: text,
  },
  IfNoneMatch: {
    in: "header",
    name: "If-None-Match",
    description: "The ETag of a copy that you hold. The answer is 304 if it is still current.",
    schema: text,
  },
} as const;

export const RESPONSE_HEADERS = {
  Location: { description: "The URL that reads the result back", schema: text },
  ETag: { description: "Names this version of the answer", schema: text },
  "Cache-Control": { description: "How long anyone may keep the answer", schema: text },
  "Idempotent-Replayed": {
    description: "`true` if this is the stored answer to an earlier call",
    schema: text,
  },
  "X-Dry-Run": { description: "`true` if nothing was stored", schema: text },
  "WWW-Authenticate": { description: "The scheme to use in Authorization", schema: text },
  "Retry-After": { description: "Seconds to wait", schema: { type: "integer" } },
} as const;

type Reference = { $ref: string };

function namesThatApply(applies: Record<string, unknown>): string[] {
  return Object.keys(applies).filter((name) => applies[name]);
}

export function requestHeadersOf(operation: Operation): Reference[] {
  const idempotency = idempotencyOf(operation);
  const applies: Record<keyof typeof REQUEST_HEADERS, unknown> = {
    IdempotencyKey: idempotency === "optional",
    RequiredIdempotencyKey: idempotency === "required",
    DryRun: operation.kind === "command",
    IfMatch: honoursIfMatch(operation),
    IfNoneMatch: operation.kind === "query" && operation.cache,
  };
  return namesThatApply(applies).map((name) => ({ $ref: `#/components/parameters/${name}` }));
}

export function responseHeaders(
  applies: Partial<Record<keyof typeof RESPONSE_HEADERS, unknown>>,
): Record<string, Reference> {
  const entries = namesThatApply(applies).map((name) => [name, { $ref: `#/components/headers/${name}` }]);
  return Object.fromEntries(entries);
}
