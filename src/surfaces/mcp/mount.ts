import type { Hono } from "hono";
import type { StatusCode } from "hono/utils/http-status";
import { DEFAULT_MAX_BODY_BYTES } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { parseObject, readBody } from "../http/body.ts";
import type { HttpContext, HttpEnvironment } from "../http/environment.ts";
import { maxArgumentBytes } from "./call-tool.ts";
import type { Endpoint } from "./endpoint.ts";
import { challengeOf } from "./endpoint.ts";
import { listTools } from "./list-tools.ts";
import type { Tool } from "./tool.ts";

/** Room for what JSON-RPC puts around a tool's arguments. */
const ENVELOPE_BYTES = 8 * 1024;
const SERVER_ERROR = -32_000;

async function serve(context: HttpContext, endpoint: Endpoint, tools: readonly Tool[]): Promise<Response> {
  const { origin } = context.env.config;
  if ((context.req.header("Origin") ?? origin) !== origin) {
    const error = { code: SERVER_ERROR, message: `Only pages of ${origin} may call this from a browser.` };
    return context.json({ jsonrpc: "2.0", id: null, error }, 403);
  }
  if (context.req.method !== "POST") {
    context.header("Allow", "POST");
    throw new Problem("method_not_allowed", { detail: "This is an MCP endpoint. POST JSON-RPC to it." });
  }
  const offering = await listTools(context, endpoint, tools);
  const maxBytes =
    Math.max(DEFAULT_MAX_BODY_BYTES, ...offering.callable.map(maxArgumentBytes)) + ENVELOPE_BYTES;
  const message = parseObject(await readBody(context.req.raw, maxBytes));
  // The package builds its schemas as it loads, which only MCP requests should pay for.
  const { answerMessage, needsSignIn } = await import("./protocol.ts");
  const response = await answerMessage(context, offering, message);
  // Only a 401 makes a client start OAuth. Its body is still the tool's result.
  const status = needsSignIn(context, endpoint) ? 401 : response.status;
  return context.newResponse(response.body, { status: status as StatusCode, headers: response.headers });
}

/** A stateless Streamable HTTP endpoint. */
export function mountMcp(app: Hono<HttpEnvironment>, endpoint: Endpoint): void {
  let tools: readonly Tool[] | undefined;
  app.use(endpoint.path, async (context, next) => {
    await next();
    if (context.res.status === 401) {
      const hasToken = context.req.header("Authorization") !== undefined;
      context.res.headers.set("WWW-Authenticate", challengeOf(endpoint, context.env.config.origin, hasToken));
    }
  });
  app.all(endpoint.path, (context) => {
    tools ??= endpoint.tools();
    return serve(context, endpoint, tools);
  });
}
