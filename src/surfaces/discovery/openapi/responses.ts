import type { RouteConfig } from "@hono/zod-openapi";
import type { Operation } from "../../../core/operation.ts";
import { idempotencyOf, problemsOf, statusesOf } from "../../../core/traits.ts";
import { responseHeaders } from "./headers.ts";
import type { Schema } from "./schemas.ts";

type Responses = RouteConfig["responses"];

export function successesOf(operation: Operation, schema: Schema): Responses {
  if (operation.kind === "query") {
    const { cache, versioned, http } = operation;
    const { alternate, redirects, mediaType = "application/json" } = http ?? {};
    const headers = responseHeaders({ ETag: cache ?? versioned, "Cache-Control": cache });
    return {
      200: {
        description: "The result",
        headers,
        content: {
          [mediaType]: { schema },
          ...(alternate && { [alternate.mediaType]: { schema: { type: "string" } } }),
        },
      },
      ...(redirects && { 302: { description: "Go on to the URL in Location" } }),
      ...(cache && { 304: { description: "The copy named in If-None-Match is current", headers } }),
    };
  }
  const statuses = statusesOf(operation);
  const entries = [...new Set([...statuses, 200])].map((status) => {
    const isReal = statuses.includes(status);
    const meaning = status === 200 ? "The result, or what a dry run would give" : "The result";
    const headers = responseHeaders({
      Location: isReal && operation.readBack,
      ETag: operation.versioned,
      "Idempotent-Replayed": idempotencyOf(operation) !== "not_applicable" && !operation.secrets,
      "X-Dry-Run": status === 200,
    });
    const description = isReal ? meaning : "What a dry run would give";
    return [status, { description, headers, content: { "application/json": { schema } } }];
  });
  return Object.fromEntries(entries);
}

export function refusalsOf(operation: Operation, schema: Schema): Responses {
  const byStatus = Map.groupBy(problemsOf(operation), ({ status }) => status);
  const entries = [...byStatus].map(([status, kinds]) => [
    status,
    {
      description: kinds.map(({ code, title }) => `\`${code}\`: ${title}.`).join(" "),
      headers: responseHeaders({
        "WWW-Authenticate": status === 401,
        "Retry-After": status === 429 || status === 503,
      }),
      content: { "application/problem+json": { schema } },
      "x-problem-codes": kinds.map(({ code }) => code),
    },
  ]);
  return Object.fromEntries(entries);
}
