import { desc, eq } from "drizzle-orm";
import type { AccessRule } from "../../core/access.ts";
import type { QueryContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { OPENING_SCOPES, operatorCall, ownerRequest, participant } from "../../identity/access.ts";
import { findMandates, firstWithRoom } from "../../identity/authority/spend.ts";
import type { Mandate } from "../../identity/authority/tables.ts";
import { readBalance } from "../../ledger/accounts.ts";
import { creditsOf } from "../credits/accounts.ts";
import { GRANT_LIMITS } from "../credits/limits.ts";
import { CREDIT_REQUESTS_PATH } from "../credits/request.ts";
import { findPolicy } from "../pricing/policy.ts";
import { quotes } from "../quotes/tables.ts";

/** An owner who is asked for one opening is asked again at the next. */
const OPENINGS_ASKED_FOR = 10;

const RECENT_QUOTES = 20;

interface Means {
  readonly mandates: readonly Mandate[];
  readonly balance: number;
  /** The price of the opening. */
  readonly credits: number;
}

/** All that stands between a seller and an opening, as `ask_owner_for`, so that one visit by its owner is enough. */
export function lacksToOpen(
  { config: { origin }, caller }: Pick<QueryContext, "config" | "caller">,
  means: Means,
): Record<string, unknown> {
  const { mandates, balance, credits } = means;
  const key_id = caller.keyId;
  const scopes = [...OPENING_SCOPES, "credits:read"].filter((scope) => !caller.scopes.includes(scope));
  const each = Math.max(credits, 1);
  const mandate = firstWithRoom(mandates, credits)
    ? undefined
    : { max_credits_per_opening: each, max_total_credits: each * OPENINGS_ASKED_FOR };
  const isShort = balance < credits;
  const reason = `To answer buyers who ask about your offers. Each conversation costs ${credits} credits to open.`;
  const amount = Math.min(each * OPENINGS_ASKED_FOR, GRANT_LIMITS.perGrant);
  return {
    request:
      mandate || !caller.scopes.includes("conversations:open")
        ? ownerRequest(origin, { reason, scopes, mandate })
        : undefined,
    mandate:
      mandate &&
      operatorCall(origin, "mandates", { key_id, max_credits_per_opening: each, max_total_credits: each }),
    credits: isShort
      ? {
          detail: `The balance is below the ${credits} credits that this opening costs. Only the operator gives credits.`,
          request: {
            method: "POST",
            url: origin + CREDIT_REQUESTS_PATH,
            body: { amount, reason: "To answer buyers." },
          },
        }
      : undefined,
  };
}

const rule = participant("conversations:open");

export const mayOpen: AccessRule = {
  ...rule,
  whenLacking: {
    codes: ["insufficient_scope"],
    async refuse(context, usual) {
      const { db, now, config, caller } = context;
      if (caller.isNarrower || caller.role !== "seller") return usual;
      // The body is not read before the scope is checked, so the price is that of the dearest quote in hand.
      const [recent, policy, mandates, balance] = await Promise.all([
        db
          .select()
          .from(quotes)
          .where(eq(quotes.seller_id, caller.principalId))
          .orderBy(desc(quotes.seq))
          .limit(RECENT_QUOTES),
        findPolicy(db),
        findMandates(context, undefined),
        readBalance(db, creditsOf(caller.principalId)),
      ]);
      const prices = recent
        .filter(({ expires_at }) => expires_at > now)
        .map(({ opening_credits }) => opening_credits);
      const credits = prices.length > 0 ? Math.max(...prices) : policy.default_credits;
      const mandate = {
        ...operatorCall(config.origin, "mandates", { key_id: caller.keyId }),
        owner_chooses: {
          max_credits_per_opening: "At least the quote's opening_credits",
          max_total_credits: "The most that this key may spend in all",
        },
      };
      const ask_owner_for = {
        ...(usual.members.ask_owner_for as object),
        ...lacksToOpen(context, { mandates, balance, credits }),
        mandate,
      };
      return new Problem("insufficient_scope", { ...usual.members, ask_owner_for });
    },
  },
};
