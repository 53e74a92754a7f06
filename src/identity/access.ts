import type { AccessRule } from "../core/access.ts";
import {
  DELEGABLE_SCOPES,
  type OperatorPermission,
  type ParticipantScope,
  PROFILES,
  ROLES,
} from "./scopes.ts";

export function operator(permission: OperatorPermission): AccessRule {
  return {
    actors: ["operator"],
    scope: permission,
    howToObtain: `An administrator gives the operator ${permission} (PATCH /api/v1/platform/operators/{id}) and issues a key with that scope (POST /api/v1/platform/operators/{id}/keys).`,
  };
}

export const anyOperator: AccessRule = {
  actors: ["operator"],
  howToObtain: "An administrator issues operator keys (POST /api/v1/platform/operators/{id}/keys).",
};

/** The call that an operator makes once the owner agrees, with what is already known of its body. */
export function operatorCall(
  origin: string,
  collection: string,
  body: Record<string, unknown>,
): Record<string, unknown> {
  return { method: "POST", url: `${origin}/api/v1/platform/${collection}`, body };
}

/** Whoever pays to open a conversation also needs to read it and reply, and a mandate to pay under. */
function toOpenConversations(key_id: string, origin: string): Record<string, unknown> {
  const scopes = ["conversations:open", "conversations:read", "messages:write"];
  return {
    delegation: operatorCall(origin, "delegations", { key_id, scopes }),
    mandate: {
      ...operatorCall(origin, "mandates", { key_id }),
      owner_chooses: {
        max_credits_per_opening: "At least the quote's opening_credits",
        max_total_credits: "The most that this key may spend in all",
      },
    },
  };
}

function delegated(scope: ParticipantScope): Pick<AccessRule, "howToObtain" | "remedy"> {
  const ask = `Ask your owner to approve a delegation of ${scope} to this key, which an operator records with POST /api/v1/platform/delegations.`;
  return {
    howToObtain: `${ask} To open a conversation, a seller's key needs conversations:open and a spending mandate (POST /api/v1/platform/mandates).`,
    remedy: (key_id, origin) => ({
      ask_owner_for:
        scope === "conversations:open"
          ? toOpenConversations(key_id, origin)
          : { delegation: operatorCall(origin, "delegations", { key_id, scopes: [scope] }) },
    }),
  };
}

const PASSPORT =
  "A buyer needs no invitation here: enroll a Passport (POST /api/v1/passports), then get its key (POST /api/v1/passports/{id}/keys). Otherwise:";

export function participant(scope?: ParticipantScope): AccessRule {
  const roles = ROLES.filter((role) => !scope || PROFILES[role].scopes.includes(scope));
  return {
    actors: ["participant"],
    scope,
    howToObtain: `Ask your owner to have an operator invite and approve you as a ${roles.join(" or ")}, then redeem the invitation.`,
    ...(roles.includes("buyer") && { howToEnroll: PASSPORT }),
    ...(scope && DELEGABLE_SCOPES.some((delegable) => delegable === scope) && delegated(scope)),
  };
}

const WRITE_SCOPES = { seller: "offers:write", buyer: "contact_requests:write" } as const;

/**
 * For a command under a read scope. CAISICO fixes a seller's scopes and puts some changes under one that reads, but
 * a key that was narrowed to reading must change nothing.
 */
export function participantWriting(scope: ParticipantScope): AccessRule {
  const rule = participant(scope);
  return {
    ...rule,
    narrowerKeyScopes: WRITE_SCOPES,
    howToObtain: `${rule.howToObtain} A narrower key also needs ${WRITE_SCOPES.seller} if it is a seller's, or ${WRITE_SCOPES.buyer} if a buyer's.`,
  };
}

export const activation: AccessRule = {
  actors: ["invitee"],
  howToObtain:
    "Give the operator the SHA-256 of your client secret. The operator records your owner's approval and hands you a redemption token.",
};
