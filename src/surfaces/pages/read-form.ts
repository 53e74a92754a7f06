import { DEFAULT_MAX_BODY_BYTES } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { readBody } from "../http/body.ts";
import type { HttpContext } from "../http/environment.ts";

/** Refuses a post that the browser says came from another site. */
export async function readForm(context: HttpContext): Promise<URLSearchParams> {
  const { req: request, env } = context;
  const typed = new URLSearchParams(
    new TextDecoder().decode(await readBody(request.raw, DEFAULT_MAX_BODY_BYTES)),
  );
  const site = request.header("Sec-Fetch-Site");
  const isOurs = site
    ? site === "same-origin"
    : (request.header("Origin") ?? env.config.origin) === env.config.origin;
  if (!isOurs) throw new Problem("cross_site_request");
  return typed;
}
