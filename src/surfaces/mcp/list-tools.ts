import { z } from "zod";
import { type Access, type Actor, credentialIn } from "../../core/access.ts";
import { query } from "../../core/operation.ts";
import { missingScope } from "../../core/pipeline/authorize.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Tool } from "./tool.ts";

const NOTHING = z.strictObject({});
const NAMES = z.array(z.string());

function mayCall(caller: Actor | undefined, { operation: { access } }: Tool): boolean {
  if (access === "public") return true;
  return caller !== undefined && access.actors.includes(caller.kind) && !missingScope(access, caller);
}

/** Admits each message, and gives the tools that its sender can call. A tool call also meets its operation's own limit. */
export async function listTools(
  context: HttpContext,
  endpoint: Endpoint,
  tools: readonly Tool[],
): Promise<Tool[]> {
  const { actors, requiresKey, path } = endpoint;
  const credential = actors && credentialIn(context.req.header("Authorization"));
  const howToObtain = `${new URL("/llms.txt", context.env.config.origin)} says how to get a key.`;
  // A bad key is refused even where none is needed, or its holder would silently lose most tools.
  const access: Access = actors && (credential || requiresKey) ? { actors, howToObtain } : "public";
  const listing = query({
    id: path,
    method: "POST",
    path,
    tag: "MCP",
    summary: "List the tools that I can call",
    description: "",
    access,
    input: NOTHING,
    example: {},
    output: NAMES,
    perMinute: 1200,
    run: async ({ caller }) => tools.filter((tool) => mayCall(caller, tool)).map(({ name }) => name),
  });
  try {
    const { body } = await execute(
      listing,
      { ...callerOf(context), credential, readInput: () => ({}) },
      context.env,
    );
    return tools.filter(({ name }) => (body as string[]).includes(name));
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 401) throw error;
    throw new Problem("unauthorized", { error: "invalid_token", detail: error.message });
  }
}
