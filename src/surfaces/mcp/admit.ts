import type { Caller } from "../../core/access.ts";
import { currentInstant } from "../../core/clock.ts";
import type { PerMinute } from "../../core/config.ts";
import { openPlanner } from "../../core/database/reader.ts";
import { missingScope } from "../../core/pipeline/authorize.ts";
import { limitRate } from "../../core/pipeline/rate-limit.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Tool } from "./tool.ts";

/** For every message. A tool call also counts against its operation's own limit. */
const MESSAGES_PER_MINUTE: PerMinute = 1200;
const BAD_KEYS_PER_MINUTE: PerMinute = 60;

function invalidToken(detail: string): Problem {
  return new Problem("unauthorized", { error: "invalid_token", detail });
}

async function identify(context: HttpContext, endpoint: Endpoint): Promise<Caller | Problem | undefined> {
  const { credentials, requiresKey, path } = endpoint;
  if (!credentials) return undefined;
  const needed = `${path} takes "Authorization: Bearer <key>", with a key of kind ${credentials.join(" or ")}.`;
  const authorization = context.req.header("Authorization");
  if (!authorization) return requiresKey && invalidToken(needed);
  const db = openPlanner(context.env.connection);
  const caller = await context.env.identify(db, authorization, currentInstant()).caller;
  if (caller instanceof Problem) return caller.status === 401 ? invalidToken(caller.message) : caller;
  if (caller.isReplaced) return invalidToken("The key was replaced. Use the new one.");
  return credentials.includes(caller.credential) ? caller : invalidToken(needed);
}

/** A bad key is refused even where none is needed, or its holder would silently lose most tools. */
export async function admit(context: HttpContext, endpoint: Endpoint): Promise<Caller | undefined> {
  const caller = await identify(context, endpoint);
  if (caller instanceof Problem) {
    await limitRate(context.env, BAD_KEYS_PER_MINUTE, `unauthorized ${callerOf(context).address}`);
    throw caller;
  }
  const who = caller ? `${caller.principalId} ${caller.environment}` : callerOf(context).address;
  await limitRate(context.env, MESSAGES_PER_MINUTE, `${endpoint.path} ${who}`);
  return caller;
}

export function mayCall(caller: Caller | undefined, { operation: { access } }: Tool): boolean {
  if (access === "public") return true;
  return caller?.credential === access.credential && missingScope(access, caller) === undefined;
}
