import { accepts } from "hono/accepts";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { openHandoffLink } from "./open.ts";
import { failurePage, PAGE_HEADERS } from "./pages.ts";

const HTML = "text/html";
const JSON_TYPE = "application/json";

/** What a browser gets in place of a problem with a handoff's link. Undefined for any other request. */
export function linkFailureResponse(context: HttpContext, problem: Problem): Response | undefined {
  if (context.var.operation?.id !== openHandoffLink.id) return undefined;
  if (accepts(context, { header: "Accept", supports: [JSON_TYPE, HTML], default: JSON_TYPE }) !== HTML)
    return undefined;

  // Chat apps and people add brackets and full stops to a link.
  const { path } = context.req;
  const id = /aixho_[0-9a-f]{32}/.exec(path.toLowerCase())?.[0];
  if (problem.status === 404 && id && path !== `/h/${id}`) return context.redirect(`/h/${id}`);
  const isTemporary = problem.status === 429 || problem.status >= 500;
  return context.html(failurePage(isTemporary), problem.status as ContentfulStatusCode, PAGE_HEADERS);
}
