import type { Route } from "../client/request.ts";
import type { Operation } from "../core/operation.ts";

export function routeFor(operation: Operation): Route {
  const { method, path } = operation;
  return operation.http?.mediaType ? [method, path, operation.http?.mediaType] : [method, path];
}
