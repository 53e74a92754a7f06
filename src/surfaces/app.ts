import { Hono, type Next } from "hono";
import { explainFailure } from "../core/failure.ts";
import { log } from "../core/log.ts";
import type { Operation } from "../core/operation.ts";
import { Problem } from "../core/problems/problem.ts";
import type { HttpContext, HttpEnvironment } from "./http/environment.ts";
import { problemResponse } from "./http/response.ts";
import { mountOperations } from "./http/routes.ts";
import { linkFailureResponse } from "./link/failure.ts";
import { exchangeEndpoint, marketEndpoint } from "./mcp/endpoints.ts";
import { mountMcp } from "./mcp/mount.ts";
import { mountPages } from "./pages/mount.ts";
import { ucpEndpoint } from "./ucp/mcp.ts";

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

function refuse(error: unknown, context: HttpContext): Response {
  const failure = explainFailure(error);
  context.set("failure", failure);
  const forShopper = linkFailureResponse(context, failure.problem);
  if (forShopper) return forShopper;
  const { operation } = context.var;
  const { config, requestId } = context.env;
  const response = problemResponse(failure.problem, { origin: config.origin, requestId, operation });
  return context.newResponse(response.body, response);
}

export function createApp(operations: readonly Operation[]): Hono<HttpEnvironment> {
  const app = new Hono<HttpEnvironment>();
  app.use(observe);
  mountOperations(app, operations);
  mountMcp(app, marketEndpoint(operations));
  mountMcp(app, exchangeEndpoint(operations));
  mountMcp(app, ucpEndpoint);
  mountPages(app);
  app.onError(refuse);
  app.notFound((context) => {
    const detail = `No such path. ${context.env.config.origin}/llms.txt is the place to start.`;
    return refuse(new Problem("not_found", { detail }), context);
  });
  return app;
}
