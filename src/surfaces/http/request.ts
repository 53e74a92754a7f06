import { credentialIn } from "../../core/access.ts";
import { senderOf } from "../../core/addresses.ts";
import { DEFAULT_MAX_BODY_BYTES, type Operation, type RequestFacts } from "../../core/operation.ts";
import type { Call } from "../../core/pipeline/call.ts";
import { invalid } from "../../core/problems/problem.ts";
import { API_PATH } from "../../core/protocol.ts";
import { parseForm, parseObject, readBody } from "./body.ts";
import type { HttpContext } from "./environment.ts";
import { parseQuery } from "./query-string.ts";

function isDryRun(header: string | undefined): boolean {
  if (header === undefined || header === "false") return false;
  if (header === "true") return true;
  throw invalid({ path: "X-Dry-Run", message: 'Must be "true" or "false"' });
}

function readInput(context: HttpContext, operation: Operation, body: Uint8Array | undefined): unknown {
  const { searchParams } = new URL(context.req.url);
  const [stray] = body ? searchParams.keys() : [];
  if (stray !== undefined) {
    throw invalid({
      path: stray,
      message: "This call takes no query parameters. Send fields in the JSON body.",
    });
  }
  const parseBody = operation.http?.isOAuth ? parseForm : parseObject;
  const payload = body ? parseBody(body) : parseQuery(searchParams, operation.input);
  const inPath = context.req.param();
  const repeated = Object.keys(inPath).find((name) => Object.hasOwn(payload, name));
  if (repeated) throw invalid({ path: repeated, message: "Belongs in the path only" });
  return { ...payload, ...inPath };
}

export function callerOf({ req: request, env }: HttpContext): RequestFacts {
  return { address: senderOf(request.raw.headers, env.config), header: (name) => request.header(name) };
}

export async function readCall(context: HttpContext, operation: Operation): Promise<Call> {
  const { req: request } = context;
  const maxBytes = operation.admission?.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
  const body = operation.method === "GET" ? undefined : await readBody(request.raw, maxBytes);
  return {
    credential: credentialIn(request.header("Authorization"), API_PATH),
    ...callerOf(context),
    idempotencyKey: request.header("Idempotency-Key"),
    ifMatch: request.header("If-Match"),
    dryRun: isDryRun(request.header("X-Dry-Run")),
    fresh: /\bno-cache\b/i.test(request.header("Cache-Control") ?? ""),
    readInput: () => readInput(context, operation, body),
  };
}
