import type { Actor } from "../../core/access.ts";
import { operator } from "../../identity/access.ts";
import { consoleKey } from "../access.ts";
import { ACCOUNT_PATH, APPS_PATH, appId, EXAMPLE_APP_ID } from "./views.ts";

// Some things are seen both by an app's owner and by operators. Each is declared once, for either audience.

export const AS_OWNER = {
  name: "Account",
  tag: "Exchange: account",
  path: ACCOUNT_PATH,
  toRead: consoleKey,
  toChange: consoleKey,
  fields: {},
  example: {},
} as const;

export const AS_OPERATOR = {
  name: "App",
  tag: "Exchange: operators",
  path: `${APPS_PATH}/{id}`,
  toRead: operator("exchange:read"),
  toChange: operator("exchange:write"),
  fields: { id: appId },
  example: { id: EXAMPLE_APP_ID },
} as const;

export type Audience = typeof AS_OWNER | typeof AS_OPERATOR;

/** The app in the path, or else the caller's own. */
export function appInView(caller: Actor, input: object): string {
  return "id" in input ? String(input.id) : caller.principalId;
}
