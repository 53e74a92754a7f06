import { deleteCookie, getCookie, getSignedCookie, setCookie, setSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { publishedAs } from "../../../core/access.ts";
import { SECOND_MS } from "../../../core/clock.ts";
import { DEFAULT_MAX_BODY_BYTES } from "../../../core/operation.ts";
import { Problem } from "../../../core/problems/problem.ts";
import { SESSION_LIFETIME_MS } from "../../../identity/sessions/sessions.ts";
import { readBody } from "../../http/body.ts";
import type { HttpContext } from "../../http/environment.ts";
import type { Notice } from "./notices.ts";
import type { Console } from "./shell.tsx";

const NOTICE_COOKIE = "souk_notice";
const NOTICE_SECONDS = 60;

/** Each console has its own, so that one browser can be signed in to both. */
function cookieName({ access }: Console): string {
  return `souk_${publishedAs(access).credential}`;
}

function cookieOptions({ env }: HttpContext): CookieOptions {
  return {
    path: "/console",
    httpOnly: true,
    sameSite: "Strict",
    secure: env.config.origin.startsWith("https:"),
  };
}

export function sessionOf(context: HttpContext, of: Console): string | undefined {
  return getCookie(context, cookieName(of));
}

export function keepSession(context: HttpContext, of: Console, secret: string): void {
  setCookie(context, cookieName(of), secret, {
    ...cookieOptions(context),
    maxAge: SESSION_LIFETIME_MS / SECOND_MS,
  });
}

export function forgetSession(context: HttpContext, of: Console): void {
  deleteCookie(context, cookieName(of), cookieOptions(context));
}

/** Carries a notice across a redirect. In the URL, it would outlive its truth and a link could forge it. */
export function keepNotice(context: HttpContext, token: string, notice: Notice): Promise<void> {
  const options = { ...cookieOptions(context), maxAge: NOTICE_SECONDS };
  return setSignedCookie(context, NOTICE_COOKIE, JSON.stringify(notice), token, options);
}

/** Gives it once. */
export async function takeNotice(context: HttpContext, token: string): Promise<Notice | undefined> {
  const kept = await getSignedCookie(context, token, NOTICE_COOKIE);
  if (!kept) return undefined;
  deleteCookie(context, NOTICE_COOKIE, cookieOptions(context));
  return JSON.parse(kept);
}

/** Refuses a post that the browser says came from another site, or that lacks the session's `token`. */
export async function readForm(context: HttpContext, token?: string): Promise<URLSearchParams> {
  const { req: request, env } = context;
  const typed = new URLSearchParams(
    new TextDecoder().decode(await readBody(request.raw, DEFAULT_MAX_BODY_BYTES)),
  );
  const site = request.header("Sec-Fetch-Site");
  const isOurs = site
    ? site === "same-origin"
    : (request.header("Origin") ?? env.config.origin) === env.config.origin;
  if (!isOurs || (token !== undefined && typed.get("_token") !== token))
    throw new Problem("cross_site_request");
  return typed;
}
