import {
  type CallToolResult,
  createMcpHandler,
  type Tool as Definition,
  isLegacyRequest,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { API_VERSION } from "../../core/protocol.ts";
import { unknownName } from "../../core/validate.ts";
import type { HttpContext } from "../http/environment.ts";
import { callTool } from "./call-tool.ts";
import type { Endpoint, Offering } from "./endpoint.ts";
import { challengeOf } from "./endpoint.ts";
import type { Tool } from "./tool.ts";

/** ChatGPT reads from a tool's entry whether it needs sign-in, and from its result how to start that. */
function briefly(tool: Tool): Definition {
  const { outputSchema: _output, ...definition } = tool.define();
  const signedIn = { type: "oauth2", scopes: [] };
  const securitySchemes = tool.operation.access === "public" ? [{ type: "noauth" }, signedIn] : [signedIn];
  return { ...definition, securitySchemes } as Definition;
}

async function callOrChallenge(
  context: HttpContext,
  endpoint: Endpoint,
  tool: Tool,
  given: Record<string, unknown>,
): Promise<CallToolResult> {
  const result = await callTool(context, tool, given);
  if (!needsSignIn(context, endpoint)) return result;
  const challenge = `${challengeOf(endpoint, context.env.config.origin, true)}, error_description="Sign in to continue"`;
  return { ...result, _meta: { "mcp/www_authenticate": [challenge] } };
}

export function needsSignIn(context: HttpContext, { offersSignIn }: Endpoint): boolean {
  return (
    offersSignIn === true &&
    context.var.failure?.problem.status === 401 &&
    !context.req.header("Authorization")
  );
}

/** The low-level server, because `McpServer` would validate input ahead of the pipeline, in other words. */
function openServer(context: HttpContext, { endpoint, tools, callable, brief }: Offering): Server {
  const { name, instructions } = endpoint;
  const server = new Server({ name, version: API_VERSION }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler("tools/list", () => ({
    tools: brief?.map(briefly) ?? callable.map((tool) => tool.define()),
  }));
  server.setRequestHandler("tools/call", ({ params }) => {
    const tool = tools.find((candidate) => candidate.name === params.name);
    if (tool) return callOrChallenge(context, endpoint, tool, params.arguments ?? {});
    const names = [...new Set([...callable, ...(brief ?? [])])].map((candidate) => candidate.name);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, unknownName(params.name, names));
  });
  return server;
}

/** The package's own fallback for 2025 clients answers in an event stream, which not all of them read. */
async function answerLegacy(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}

/** Answers one JSON-RPC message in plain JSON, in whichever protocol version it came. */
export async function answerMessage(
  context: HttpContext,
  offering: Offering,
  parsedBody: unknown,
): Promise<Response> {
  // The package refuses a client that does not accept event streams, even when it will send none.
  const headers = new Headers(context.req.raw.headers);
  headers.set("Accept", "application/json, text/event-stream");
  const request = new Request(context.req.url, { method: "POST", headers });
  const server = openServer(context, offering);
  if (await isLegacyRequest(request, parsedBody)) return answerLegacy(server, request, parsedBody);
  // Nothing is ever pushed, so a subscription would only hold a connection open.
  const handler = createMcpHandler(() => server, { legacy: "reject", maxSubscriptions: 0 });
  return handler.fetch(request, { parsedBody });
}
