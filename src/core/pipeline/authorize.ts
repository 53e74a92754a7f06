import type { Caller, Grant } from "../access.ts";
import type { Config } from "../config.ts";
import { Problem } from "../problems/problem.ts";

const ASK_PARENT =
  "A narrower key cannot gain a scope. Ask the holder of the key that made it for another (POST /api/v1/my/keys).";

export function howToObtain(grant: Grant, config: Config): string {
  const enrolls = config.enrollsBuyers && grant.howToEnroll;
  return enrolls ? `${enrolls} ${grant.howToObtain}` : grant.howToObtain;
}

export function unauthorized(grant: Grant, detail: string, advice = grant.howToObtain): Problem {
  return new Problem("unauthorized", { detail, required: grant.scope, how_to_obtain: advice });
}

/** Refuses anyone but a live credential of the grant's kind. */
export function authenticate(grant: Grant, identified: Caller | Problem | undefined, config: Config): Caller {
  const refusal = (detail: string): Problem => unauthorized(grant, detail, howToObtain(grant, config));
  const needed = `Send the ${grant.credential} credential as "Authorization: ${grant.scheme} <secret>".`;
  if (identified === undefined) throw refusal(needed);
  if (identified instanceof Problem) {
    throw identified.status === 401 ? refusal(identified.message) : identified;
  }
  if (identified.credential !== grant.credential) {
    throw refusal(`This ${identified.credential} credential does not work here. ${needed}`);
  }
  if (identified.isReplaced && !grant.acceptsReplacedKey) {
    throw refusal("The key was replaced. If you never received the new one, rotate this one again.");
  }
  return identified;
}

export function missingScope(grant: Grant, caller: Caller): string | undefined {
  const second = caller.isNarrower ? grant.narrowerKeyScopes?.[caller.role ?? ""] : undefined;
  return [grant.scope, second].find((scope) => scope !== undefined && !caller.scopes.includes(scope));
}

/** The refusal for a caller that lacks a scope of the grant. */
export function lackOf(grant: Grant, caller: Caller, config: Config): Problem | undefined {
  const required = missingScope(grant, caller);
  if (required === undefined) return undefined;
  // Where this very key can be given the scope, how to get another key is beside the point.
  const usual = grant.remedy ? grant.howToObtain : howToObtain(grant, config);
  const advice = caller.isNarrower ? ASK_PARENT : usual;
  return new Problem("insufficient_scope", {
    detail: `This key lacks the scope ${required}. ${advice}`,
    required,
    key_id: caller.keyId,
    ...(!caller.isNarrower && grant.remedy?.(caller.keyId, config.origin)),
    how_to_obtain: advice,
  });
}
