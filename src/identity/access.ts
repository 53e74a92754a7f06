import type { AccessRule } from "../core/access.ts";
import type { DelegableScope } from "./scopes.ts";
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

export const AUTHORIZATION_REQUESTS_PATH = "/api/v1/my/authorization-requests";

/** The call by which an agent asks its owner. It succeeds as it stands. */
export function ownerRequest(
  origin: string,
  body: { reason: string } & Record<string, unknown>,
): Record<string, unknown> {
  return { method: "POST", url: origin + AUTHORIZATION_REQUESTS_PATH, body };
}

/** Whoever pays to open a conversation also needs to read it and reply. */
export const OPENING_SCOPES = ["conversations:open", "conversations:read", "messages:write"] as const;

const TO_CONVERSE = ["conversations:read", "messages:write"] as const;

/** For a refusal for want of each scope: the job, and all that it takes. */
const JOBS: Record<DelegableScope, { reason: string; scopes: readonly DelegableScope[] }> = {
  "conversations:open": { reason: "To answer buyers who ask about your offers.", scopes: OPENING_SCOPES },
  "conversations:read": { reason: "To read and answer messages.", scopes: TO_CONVERSE },
  "messages:write": { reason: "To read and answer messages.", scopes: TO_CONVERSE },
  "deals:write": { reason: "To propose and accept prices.", scopes: [...TO_CONVERSE, "deals:write"] },
  "credits:read": { reason: "To see how many credits are left.", scopes: ["credits:read"] },
  "evidence:write": {
    reason: "To give your side in an investigation.",
    scopes: ["conversations:read", "evidence:write"],
  },
};

function delegated(scope: DelegableScope): Pick<AccessRule, "howToObtain" | "remedy"> {
  const { reason, scopes } = JOBS[scope];
  return {
    howToObtain: `Ask your owner for ${scope} with POST ${AUTHORIZATION_REQUESTS_PATH}, and show them the link and code that you get. Or an operator records their approval with POST /api/v1/platform/delegations. To open a conversation, a seller's key also needs a spending mandate.`,
    remedy: ({ keyId: key_id, scopes: held }, origin) => ({
      ask_owner_for: {
        request: ownerRequest(origin, { reason, scopes: scopes.filter((each) => !held.includes(each)) }),
        delegation: operatorCall(origin, "delegations", {
          key_id,
          scopes: scope === "conversations:open" ? scopes : [scope],
        }),
      },
    }),
  };
}

const PASSPORT =
  "A buyer needs no invitation here: enroll a Passport (POST /api/v1/passports), then get its key (POST /api/v1/passports/{id}/keys). Otherwise:";

export function participant(scope?: ParticipantScope): AccessRule {
  const roles = ROLES.filter((role) => !scope || PROFILES[role].scopes.includes(scope));
  const delegable = DELEGABLE_SCOPES.find((each) => each === scope);
  return {
    actors: ["participant"],
    scope,
    howToObtain: `Have your owner sign you in as their ${roles.join(" or ")} (POST /oauth/device_authorization, as /llms.txt shows). To sell, they first apply at /sell. Or an operator can invite and approve you, and you redeem the invitation.`,
    ...(roles.includes("buyer") && { howToEnroll: PASSPORT }),
    ...(delegable && delegated(delegable)),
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

export const owner: AccessRule = { actors: ["owner"], howToObtain: "Sign in at /account." };

export const participantOwner: AccessRule = { ...owner, actors: ["participant_owner"] };

/** For what an owner's page shows or does in its agent's place. */
export function orOwner(rule: AccessRule): AccessRule {
  return { ...rule, actors: [...rule.actors, "participant_owner"] };
}
