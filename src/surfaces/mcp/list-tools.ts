import { z } from "zod";
import { type Access, type Actor, credentialIn } from "../../core/access.ts";
import { pageQuery } from "../../core/page-operation.ts";
import { missingScope } from "../../core/pipeline/authorize.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import type { Endpoint, Offering } from "./endpoint.ts";
import type { Tool } from "./tool.ts";

const NOTHING = z.strictObject({});

const offered = z.object({ callable: z.array(z.string()), everyday: z.array(z.string()).optional() });

function mayCall(caller: Actor | undefined, { operation: { access } }: Tool): boolean {
  if (access === "public") return true;
  return caller !== undefined && access.actors.includes(caller.kind) && !missingScope(access, caller);
}

/** A tool that the caller's owner could allow is listed too, since calling it is how it learns what to ask for. */
function everydayFor(
  caller: Actor | undefined,
  { everyday }: Endpoint,
  callable: readonly string[],
): string[] | undefined {
  const names = everyday?.[caller ? (caller.role ?? "") : "buyer"];
  return names?.filter((name) => !caller?.isNarrower || callable.includes(name));
}

/** Admits each message, and gives the tools for its sender. A tool call also meets its operation's own limit. */
export async function listTools(
  context: HttpContext,
  endpoint: Endpoint,
  tools: readonly Tool[],
): Promise<Offering> {
  const { actors, requiresKey, path } = endpoint;
  const credential = actors && credentialIn(context.req.header("Authorization"), context.req.path);
  const howToObtain = `${new URL("/llms.txt", context.env.config.origin)} says how to get a key.`;
  // A bad key is refused even where none is needed, or its holder would silently lose most tools.
  const access: Access = actors && (credential || requiresKey) ? { actors, howToObtain } : "public";
  const listing = pageQuery({
    id: path,
    summary: "List the tools that I can call",
    access,
    input: NOTHING,
    output: offered,
    perMinute: 1200,
    async run({ caller }) {
      const callable = tools.filter((tool) => mayCall(caller, tool)).map(({ name }) => name);
      return { callable, everyday: everydayFor(caller, endpoint, callable) };
    },
  });
  try {
    const { body } = await execute(
      listing,
      { ...callerOf(context), credential, readInput: () => ({}) },
      context.env,
    );
    const { callable, everyday } = body as z.infer<typeof offered>;
    const named = (names: readonly string[]): Tool[] => tools.filter(({ name }) => names.includes(name));
    const isBrief = everyday !== undefined && context.req.query("tools") !== "all";
    return { endpoint, tools, callable: named(callable), brief: isBrief ? named(everyday) : undefined };
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 401) throw error;
    throw new Problem("unauthorized", { error: "invalid_token", detail: error.message });
  }
}
