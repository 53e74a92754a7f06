import { accepts } from "hono/accepts";
import { sha1 } from "hono/utils/crypto";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { publishedAs } from "../../core/access.ts";
import type { Operation, Query } from "../../core/operation.ts";
import type { Answer } from "../../core/pipeline/call.ts";
import { describeProblem, type Occasion, oauthError } from "../../core/problem-document.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { API_PATH, resourceMetadataUrl } from "../../core/protocol.ts";
import { entityTag, matchesTag } from "../../core/versions.ts";
import type { HttpContext } from "./environment.ts";

const JSON_TYPE = "application/json";

function represent(
  context: HttpContext,
  query: Query | undefined,
  body: unknown,
): { mediaType: string; text: string } {
  if (query?.http?.mediaType) return { mediaType: query.http.mediaType, text: String(body) };
  if (query?.http?.alternate) {
    const { mediaType, render } = query.http.alternate;
    const chosen = accepts(context, {
      header: "Accept",
      supports: [JSON_TYPE, mediaType],
      default: JSON_TYPE,
    });
    if (chosen === mediaType) return { mediaType: `${mediaType}; charset=utf-8`, text: render(body) };
  }
  return { mediaType: JSON_TYPE, text: JSON.stringify(body) };
}

export async function answerResponse(
  context: HttpContext,
  operation: Operation,
  answer: Answer,
): Promise<Response> {
  const query = operation.kind === "query" ? operation : undefined;
  const { mediaType, text } = represent(context, query, answer.body);
  if (answer.location) context.header("Location", context.env.config.origin + answer.location);
  if (answer.replayed) context.header("Idempotent-Replayed", "true");
  if (operation.versioned && !answer.isDryRun)
    context.header("ETag", entityTag((answer.body as { version: number }).version));
  for (const [name, value] of Object.entries(query?.http?.headers ?? {})) context.header(name, value);
  if (query?.http?.redirects && typeof answer.body === "object") {
    return context.redirect(new URL((answer.body as { redirect: string }).redirect).href);
  }
  if (query?.cache) {
    const tag = `"${await sha1(text)}"`;
    context.header("ETag", tag);
    context.header("Cache-Control", `public, max-age=${query.cache.seconds}`);
    context.header("Age", answer.ageSeconds?.toString());
    if (matchesTag(context.req.header("If-None-Match") ?? "", tag)) return context.body(null, 304);
  }
  context.header("Content-Type", mediaType);
  return context.body(text, answer.status as ContentfulStatusCode);
}

export function problemResponse(problem: Problem, occasion: Occasion): Response {
  const access = occasion.operation?.access;
  const scheme = typeof access === "object" ? publishedAs(access).scheme : "Bearer";
  const headers = new Headers({ "Content-Type": "application/problem+json", "Cache-Control": "no-store" });
  const takesTokens = typeof access === "object" && access.actors.includes("participant");
  const metadata = takesTokens
    ? `, resource_metadata="${resourceMetadataUrl(occasion.origin, API_PATH)}"`
    : "";
  if (problem.status === 401) headers.set("WWW-Authenticate", `${scheme} realm="souk"${metadata}`);
  if (problem.members.retry_after) headers.set("Retry-After", String(problem.members.retry_after));
  const init = { status: problem.status, headers };
  if (!occasion.operation?.http?.isOAuth) return Response.json(describeProblem(problem, occasion), init);
  headers.set("Content-Type", JSON_TYPE);
  return Response.json(oauthError(problem), init);
}
