import {
  INTERNAL_ERROR,
  isJSONRPCErrorResponse,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  serializeMessage,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { Command } from "commander";
import type { Souk } from "../../client/index.ts";
import { EXCHANGE_MCP_PATH, MARKET_MCP_PATH } from "../../core/protocol.ts";
import { type ConnectOptions, connect, connectAsVisitor, dataOption } from "../connect.ts";
import { Identities } from "../identities.ts";
import { examples, progress } from "../output.ts";

const TIMEOUT_MS = 60_000;
/** An exchange app's agent keys, and its owner's console key. */
const EXCHANGE_KEY = /^(aix|souk_ck)_/;

/** From 2026-07-28 on, a request over HTTP repeats parts of itself in headers. */
function headersFor({ method, params }: JSONRPCRequest, key: string | undefined): Headers {
  const headers = new Headers({ "Content-Type": "application/json", Accept: "application/json" });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  const version = params?._meta?.[PROTOCOL_VERSION_META_KEY];
  if (typeof version === "string") {
    headers.set("MCP-Protocol-Version", version);
    headers.set("Mcp-Method", method);
    if (typeof params?.name === "string") headers.set("Mcp-Name", params.name);
  }
  return headers;
}

function post(
  origin: string,
  query: string,
  request: JSONRPCRequest,
  key: string | undefined,
): Promise<Response> {
  return fetch(origin + (EXCHANGE_KEY.test(key ?? "") ? EXCHANGE_MCP_PATH : MARKET_MCP_PATH) + query, {
    method: "POST",
    headers: headersFor(request, key),
    body: JSON.stringify(request),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

function failure({ id }: JSONRPCRequest, message: string, data?: unknown): JSONRPCMessage {
  progress(`error: ${message}`);
  return { jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message, data } };
}

/** Only a refused key is tried again. A lost answer is not, as the call may have had no idempotency key. */
async function forward(souk: Souk, query: string, request: JSONRPCRequest): Promise<JSONRPCMessage> {
  const key = await souk.key();
  let response = await post(souk.origin, query, request, key);
  const renewed = response.status === 401 ? await souk.key(key) : key;
  if (renewed !== key) response = await post(souk.origin, query, request, renewed);
  const body = (await response.json()) as { detail?: string };
  const answer = { ...body, id: request.id };
  if (isJSONRPCResultResponse(answer) || isJSONRPCErrorResponse(answer)) return answer;
  return failure(request, body.detail ?? `${souk.origin} answered ${response.status}.`, body);
}

async function bridge(options: ConnectOptions & { allTools?: boolean }): Promise<void> {
  const hasIdentities = new Identities(options.data).names().length > 0;
  const souk = await (hasIdentities ? connect(options) : connectAsVisitor(options));
  const host = new StdioServerTransport();
  host.onerror = () => progress("error: A line on standard input is not a JSON-RPC message.");
  host.onmessage = async (message) => {
    // A stateless server has no use for notifications, and asks nothing that a host would answer.
    if (!isJSONRPCRequest(message)) return;
    const answer = await forward(souk, options.allTools ? "?tools=all" : "", message).catch((error: Error) =>
      failure(message, `No answer from ${souk.origin}: ${error.message}`),
    );
    // Not `host.send`, which stops when standard input ends although answers are still due.
    process.stdout.write(serializeMessage(answer));
  };
  await host.start();
}

export function mcpCommand(): Command {
  return new Command("mcp")
    .description(
      "connect an MCP host to Souk over stdio, keeping the key fresh and out of the host's settings",
    )
    .option("--as <name>", "act as this named identity")
    .option("--all-tools", "list every tool that the key can call, not only the everyday ones")
    .addOption(dataOption())
    .addHelpText("after", examples("souk mcp --as buyer", "souk mcp --as publisher --data /srv/souk"))
    .action(bridge);
}
