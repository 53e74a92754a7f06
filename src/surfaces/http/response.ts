import { sha1 } from "hono/utils/crypto";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Operation } from "../../core/operation.ts";
import type { Answer } from "../../core/pipeline/call.ts";
import { describeProblem, type Occasion } from "../../core/problems/document.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { entityTag, matchesTag } from "../../core/versions.ts";
import type { HttpContext } from "./environment.ts";

export async function answerResponse(
  context: HttpContext,
  operation: Operation,
  answer: Answer,
): Promise<Response> {
  const query = operation.kind === "query" ? operation : undefined;
  const text = query?.mediaType ? String(answer.body) : JSON.stringify(answer.body);
  if (answer.location) context.header("Location", context.env.config.origin + answer.location);
  if (answer.replayed) context.header("Idempotent-Replayed", "true");
  if (operation.versioned && !answer.rehearsed)
    context.header("ETag", entityTag((answer.body as { version: number }).version));
  for (const [name, value] of Object.entries(query?.headers ?? {})) context.header(name, value);
  if (query?.cache) {
    const tag = `"${await sha1(text)}"`;
    context.header("ETag", tag);
    context.header("Cache-Control", `public, max-age=${query.cache.seconds}`);
    context.header("Age", answer.ageSeconds?.toString());
    if (matchesTag(context.req.header("If-None-Match") ?? "", tag)) return context.body(null, 304);
  }
  context.header("Content-Type", query?.mediaType ?? "application/json");
  return context.body(text, answer.status as ContentfulStatusCode);
}

export function problemResponse(problem: Problem, occasion: Occasion, scheme = "Bearer"): Response {
  const headers = new Headers({ "Content-Type": "application/problem+json", "Cache-Control": "no-store" });
  if (problem.status === 401) headers.set("WWW-Authenticate", `${scheme} realm="souk"`);
  if (problem.members.retry_after) headers.set("Retry-After", String(problem.members.retry_after));
  return new Response(JSON.stringify(describeProblem(problem, occasion)), {
    status: problem.status,
    headers,
  });
}
