import type { Caller, Grant } from "../access.ts";
import { Problem } from "../problems/problem.ts";

export function unauthorized(grant: Grant, detail: string): Problem {
  return new Problem("unauthorized", { detail, required: grant.scope, how_to_obtain: grant.howToObtain });
}

/** Refuses anyone but a live credential of the grant's kind. */
export function authenticate(grant: Grant, identified: Caller | Problem | undefined): Caller {
  const needed = `Send the ${grant.credential} credential as "Authorization: ${grant.scheme} <secret>".`;
  if (identified === undefined) throw unauthorized(grant, needed);
  if (identified instanceof Problem) {
    throw identified.status === 401 ? unauthorized(grant, identified.message) : identified;
  }
  if (identified.credential !== grant.credential) {
    throw unauthorized(grant, `This ${identified.credential} credential does not work here. ${needed}`);
  }
  if (identified.isReplaced && !grant.acceptsReplacedKey) {
    throw unauthorized(
      grant,
      "The key was replaced. If you never received the new one, rotate this one again.",
    );
  }
  return identified;
}

/** The refusal for a caller that lacks the grant's scope. */
export function lackOf(grant: Grant, caller: Caller, origin: string): Problem | undefined {
  if (grant.scope === undefined || caller.scopes.includes(grant.scope)) return undefined;
  return new Problem("insufficient_scope", {
    detail: `This key lacks the scope ${grant.scope}. ${grant.howToObtain}`,
    required: grant.scope,
    key_id: caller.keyId,
    ...grant.remedy?.(caller.keyId, origin),
    how_to_obtain: grant.howToObtain,
  });
}
