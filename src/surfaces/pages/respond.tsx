import type { Child } from "hono/jsx";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { explainFailure } from "../../core/failure.ts";
import { Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { CurrentVisit, type Visit } from "./visit.ts";

/** No inline script or style runs, and only offers' images come from another host. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' https:",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Hono's JSX escapes all text and attributes. Pages read what they need first, and then render with no waiting. */
export function respond(context: HttpContext, visit: Visit, page: Child, status = 200): Response {
  const html = String(<CurrentVisit.Provider value={visit}>{page}</CurrentVisit.Provider>);
  return context.html(`<!doctype html>${html}`, status as ContentfulStatusCode, {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Referrer-Policy": "same-origin",
  });
}

/** The problem to show for whatever was thrown, noted for the request's log line. */
export function problemFor(context: HttpContext, thrown: unknown): Problem {
  const failure = explainFailure(thrown);
  context.set("failure", failure);
  return failure.problem;
}

export function noSuchPage(): Problem {
  return new Problem("not_found", { detail: "There is no page at this address." });
}
