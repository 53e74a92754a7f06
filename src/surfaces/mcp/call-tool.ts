import type { CallToolResult } from "@modelcontextprotocol/server";
import { credentialIn } from "../../core/access.ts";
import { explainFailure } from "../../core/failure.ts";
import { DEFAULT_MAX_BODY_BYTES } from "../../core/operation.ts";
import type { Answer } from "../../core/pipeline/call.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { describeProblem } from "../../core/problem-document.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { JsonSchema } from "../discovery/json-schema.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import { tidyArguments } from "./arguments.ts";
import { separateControls } from "./controls.ts";
import type { Tool } from "./tool.ts";

export function maxArgumentBytes({ operation }: Tool): number {
  return operation.admission?.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
}

function asText(value: unknown): CallToolResult["content"] {
  return [{ type: "text", text: JSON.stringify(value) }];
}

async function run(context: HttpContext, tool: Tool, given: Record<string, unknown>): Promise<Answer> {
  const max_bytes = maxArgumentBytes(tool);
  if (new Blob([JSON.stringify(given)]).size > max_bytes)
    throw new Problem("payload_too_large", { max_bytes });
  const meant = tidyArguments(given, tool.define().inputSchema as JsonSchema);
  const { rest, ...controls } = separateControls(tool.operation, meant);
  const call = {
    ...controls,
    credential: credentialIn(context.req.header("Authorization"), context.req.path),
    ...callerOf(context),
    readInput: () => tool.inputFrom(rest),
  };
  return execute(tool.operation, call, context.env);
}

export async function callTool(
  context: HttpContext,
  tool: Tool,
  given: Record<string, unknown>,
): Promise<CallToolResult> {
  const { operation } = tool;
  context.set("operation", operation);
  try {
    const { status, body, replayed, isDryRun } = await run(context, tool, given);
    const result = tool.present(body) as Record<string, unknown>;
    return {
      content: asText(result),
      structuredContent: result,
      ...(status >= 400 && { isError: true }),
      ...((replayed || isDryRun) && { _meta: { "souk/replayed": replayed, "souk/dry_run": isDryRun } }),
    };
  } catch (error) {
    const failure = explainFailure(error);
    context.set("failure", failure);
    const { config, requestId } = context.env;
    // Text alone, since clients hold any `structuredContent` to the tool's output schema.
    const problem = describeProblem(failure.problem, { origin: config.origin, requestId, operation });
    return { content: asText(problem), isError: true };
  }
}
