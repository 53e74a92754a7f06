import type { Route } from "../client/request.ts";
import type { Operation } from "../core/operation.ts";

export function routeFor(operation: Operation): Route {
  const { method, path } = operation;
  return operation.kind === "query" && operation.mediaType
    ? [method, path, operation.mediaType]
    : [method, path];
}
