import { Hono, type Next } from "hono";
import { explainFailure } from "../core/failure.ts";
import { log } from "../core/log.ts";
import type { Operation } from "../core/operation.ts";
import { Problem } from "../core/problems/problem.ts";
import type { HttpContext, HttpEnvironment } from "./http/environment.ts";
import { problemResponse } from "./http/response.ts";
import { mountOperations } from "./http/routes.ts";

/** The log names the operation and not the URL, which may hold what a shopper typed. */
async function observe(context: HttpContext, next: Next): Promise<void> {
  const { requestId, config, connection } = context.env;
  const startedAtMs = Date.now();
  context.header("Cache-Control", "no-store");
  context.header("X-Content-Type-Options", "nosniff");
  context.header("X-Request-Id", requestId);
  await next();
  const { calls, read, written } = connection.usage;
  if (config.isLocal) {
    context.res.headers.set("Server-Timing", `db;desc="calls=${calls} read=${read} written=${written}"`);
  }
  if (!config.logsRequests && !context.var.failure?.fault) return;
  log({
    request_id: requestId,
    method: context.req.method,
    operation: context.var.operation?.id,
    status: context.res.status,
    error: context.var.failure?.problem.code,
    fault: context.var.failure?.fault,
    duration_ms: Date.now() - startedAtMs,
    db: connection.usage,
  });
}

export type App = Hono<HttpEnvironment>;

/** `present` may answer a failure with something other than its problem document. */
export function createApp(
  operations: readonly Operation[],
  present?: (context: HttpContext, problem: Problem) => Response | undefined,
): App {
  function refuse(error: unknown, context: HttpContext): Response {
    const failure = explainFailure(error);
    context.set("failure", failure);
    const presented = present?.(context, failure.problem);
    if (presented) return presented;
    const { operation } = context.var;
    const { config, requestId } = context.env;
    const response = problemResponse(failure.problem, { origin: config.origin, requestId, operation });
    return context.newResponse(response.body, response);
  }
  const app: App = new Hono({ strict: false });
  app.use(observe).onError(refuse);
  mountOperations(app, operations);
  return app.notFound((context) => {
    const detail = `No such path. ${context.env.config.origin}/llms.txt is the place to start.`;
    return refuse(new Problem("not_found", { detail }), context);
  });
}
