import type { AccessRule, Actor, Environment } from "../core/access.ts";
import { unauthorized } from "../core/pipeline/authorize.ts";

export const APP_ROLES = ["publisher", "receiver"] as const;

export type AppRole = (typeof APP_ROLES)[number];

export const SCOPES_OF = {
  publisher: ["supply", "activity"],
  receiver: ["claim", "subscribe", "pull", "report", "activity"],
} as const;

type ExchangeScope = (typeof SCOPES_OF)[AppRole][number];

/** The key of a publisher's or a store's software. */
export function agentKey(scope: ExchangeScope): AccessRule {
  const roles = APP_ROLES.filter((role) => SCOPES_OF[role].some((held) => held === scope));
  return {
    actors: ["app"],
    scope,
    howToObtain: `An operator creates a ${roles.join(" or ")} app, and its owner issues keys with POST /api/aix/account/keys.`,
  };
}

/** AIX's clients expect some calls to answer a missing scope with 401. */
export function agentKeyOr401(scope: ExchangeScope): AccessRule {
  const rule = agentKey(scope);
  const refuse = async () => unauthorized(rule, `This key lacks the scope ${scope}. ${rule.howToObtain}`);
  return { ...rule, whenLacking: { codes: ["unauthorized"], refuse } };
}

/** The key of the app's owner. No agent key reaches these calls. */
export const consoleKey: AccessRule = {
  actors: ["app_owner"],
  howToObtain: "An operator hands over the console key when creating the app, and can replace it.",
};

/** An app in one environment. Everything is stored by member, so test and live share nothing. */
export function memberId(appId: string, environment: Environment): string {
  return environment === "test" ? `${appId}:test` : appId;
}

export function memberOf(caller: Actor): string {
  return memberId(caller.principalId, caller.environment);
}
