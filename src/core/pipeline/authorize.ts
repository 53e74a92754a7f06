import type { AccessRule, Actor } from "../access.ts";
import { ACTORS, publishedAs } from "../access.ts";
import type { Config } from "../config.ts";
import { Problem } from "../problems/problem.ts";

const ASK_PARENT =
  "A narrower key cannot gain a scope. Ask the holder of the key that made it for another (POST /api/v1/my/keys).";

export function howToObtain(rule: AccessRule, config: Config): string {
  const enrolls = config.enrollsBuyers && rule.howToEnroll;
  return enrolls ? `${enrolls} ${rule.howToObtain}` : rule.howToObtain;
}

export function unauthorized(rule: AccessRule, detail: string, advice = rule.howToObtain): Problem {
  return new Problem("unauthorized", { detail, required: rule.scope, how_to_obtain: advice });
}

/** Refuses anyone but an actor that the rule names. */
export function authenticate(
  rule: AccessRule,
  identified: Actor | Problem | undefined,
  config: Config,
): Actor {
  const refusal = (detail: string): Problem => unauthorized(rule, detail, howToObtain(rule, config));
  const kinds = rule.actors.flatMap((kind) => (ACTORS[kind].isInternal ? [] : ACTORS[kind].credential));
  const needed =
    kinds.length === 0
      ? rule.howToObtain
      : `Send the ${kinds.join(" or ")} credential as "Authorization: ${publishedAs(rule).scheme} <secret>".`;
  if (identified === undefined) throw refusal(needed);
  if (identified instanceof Problem) {
    throw identified.status === 401 ? refusal(identified.message) : identified;
  }
  if (!rule.actors.includes(identified.kind)) {
    throw refusal(`This ${ACTORS[identified.kind].credential} credential does not work here. ${needed}`);
  }
  if (identified.isReplaced && !rule.acceptsReplacedKey) {
    throw refusal("The key was replaced. If you never received the new one, rotate this one again.");
  }
  return identified;
}

export function missingScope(rule: AccessRule, caller: Actor): string | undefined {
  const second = rule.narrowerKeyScopes?.[caller.role ?? ""];
  return [rule.scope, second].find((scope) => scope !== undefined && !caller.scopes.includes(scope));
}

/** The refusal for a caller that lacks a scope of the rule. */
export function lackOf(rule: AccessRule, caller: Actor, config: Config): Problem | undefined {
  const required = missingScope(rule, caller);
  if (required === undefined) return undefined;
  // Where this very key can be given the scope, how to get another key is beside the point.
  const usual = rule.remedy ? rule.howToObtain : howToObtain(rule, config);
  const advice = caller.isNarrower ? ASK_PARENT : usual;
  return new Problem("insufficient_scope", {
    detail: `This key lacks the scope ${required}. ${advice}`,
    required,
    key_id: caller.keyId,
    ...(!caller.isNarrower && rule.remedy?.(caller, config.origin)),
    how_to_obtain: advice,
  });
}
