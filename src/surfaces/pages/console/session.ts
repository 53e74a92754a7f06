import { deleteCookie, getCookie, getSignedCookie, setCookie, setSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { SECOND_MS } from "../../../core/clock.ts";
import type { HttpContext } from "../../http/environment.ts";
import type { Session } from "../visit.ts";
import type { Notice } from "./notices.ts";
import type { Door } from "./shell.tsx";

const NOTICE_COOKIE = "souk_notice";
const NOTICE_SECONDS = 60;

function cookieOptions({ env }: HttpContext, { cookie: { path, sameSite } }: Door): CookieOptions {
  return { path, sameSite, httpOnly: true, secure: env.config.origin.startsWith("https:") };
}

export function sessionOf(context: HttpContext, door: Door): Session | undefined {
  const secret = getCookie(context, door.cookie.name);
  return secret ? door.sessionFor(secret) : undefined;
}

export function keepSession(context: HttpContext, door: Door, secret: string): void {
  const { name, lifetimeMs } = door.cookie;
  setCookie(context, name, secret, { ...cookieOptions(context, door), maxAge: lifetimeMs / SECOND_MS });
}

export function forgetSession(context: HttpContext, door: Door): void {
  deleteCookie(context, door.cookie.name, cookieOptions(context, door));
}

/** Carries a notice across a redirect. In the URL, it would outlive its truth and a link could forge it. */
export function keepNotice(context: HttpContext, door: Door, token: string, notice: Notice): Promise<void> {
  const options = { ...cookieOptions(context, door), maxAge: NOTICE_SECONDS };
  return setSignedCookie(context, NOTICE_COOKIE, JSON.stringify(notice), token, options);
}

/** Gives it once. */
export async function takeNotice(
  context: HttpContext,
  door: Door,
  token: string,
): Promise<Notice | undefined> {
  const kept = await getSignedCookie(context, token, NOTICE_COOKIE);
  if (!kept) return undefined;
  deleteCookie(context, NOTICE_COOKIE, cookieOptions(context, door));
  return JSON.parse(kept);
}
