import type { Hono } from "hono";
import type { Operation } from "../../core/operation.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { HttpContext, HttpEnvironment } from "./environment.ts";
import { readCall } from "./request.ts";
import { answerResponse } from "./response.ts";

const PREFLIGHT_SECONDS = 86_400;

function allowsAnyOrigin(operation: Operation): boolean {
  return operation.http?.allowsAnyOrigin ?? (operation.kind === "query" && operation.access === "public");
}

function methodsOf(operations: readonly Operation[]): string {
  return operations.flatMap(({ method }) => (method === "GET" ? ["GET", "HEAD"] : [method])).join(", ");
}

function shareWithAnyOrigin(context: HttpContext): void {
  context.header("Access-Control-Allow-Origin", "*");
  context.header("Access-Control-Expose-Headers", "ETag, Retry-After");
}

function preflight(context: HttpContext, shared: readonly Operation[]): Response {
  shareWithAnyOrigin(context);
  context.header("Access-Control-Allow-Methods", methodsOf(shared));
  context.header("Access-Control-Allow-Headers", "*, Authorization, Content-Type");
  context.header("Access-Control-Max-Age", String(PREFLIGHT_SECONDS));
  return context.body(null, 204);
}

async function serve(context: HttpContext, atPath: readonly Operation[]): Promise<Response> {
  const method = context.req.method === "HEAD" ? "GET" : context.req.method;
  const operation = atPath.find((candidate) => candidate.method === method);
  if (!operation) {
    const shared = atPath.filter(allowsAnyOrigin);
    if (method === "OPTIONS" && shared.length > 0) return preflight(context, shared);
    context.header("Allow", methodsOf(atPath));
    throw new Problem("method_not_allowed");
  }
  context.set("operation", operation);
  if (allowsAnyOrigin(operation)) shareWithAnyOrigin(context);
  const call = await readCall(context, operation);
  if (call.dryRun && operation.kind === "command") context.header("X-Dry-Run", "true");
  return answerResponse(context, operation, await execute(operation, call, context.env));
}

/** One route for each path, so that a wrong method is a 405. `/offers/batch` goes before `/offers/{id}`. */
export function mountOperations(app: Hono<HttpEnvironment>, operations: readonly Operation[]): void {
  const paths = [...Map.groupBy(operations, ({ path }) => path)];
  const parametersIn = ([path]: [string, unknown]): number => path.split("{").length;
  for (const [path, atPath] of paths.sort((one, other) => parametersIn(one) - parametersIn(other))) {
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), (context) => serve(context, atPath));
  }
}
