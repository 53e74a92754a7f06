import type { Grant } from "../core/access.ts";
import { type OperatorPermission, type ParticipantScope, PROFILES, ROLES } from "./scopes.ts";

export function operator(permission: OperatorPermission): Grant {
  return {
    credential: "operator",
    scheme: "Bearer",
    scope: permission,
    howToObtain: `An administrator gives the operator ${permission} (PATCH /api/v1/platform/operators/{id}) and issues a key with that scope (POST /api/v1/platform/operators/{id}/keys).`,
  };
}

export function participant(scope?: ParticipantScope): Grant {
  const roles = ROLES.filter((role) => !scope || PROFILES[role].scopes.includes(scope));
  return {
    credential: "participant",
    scheme: "Bearer",
    scope,
    howToObtain: `Ask your owner to have an operator invite and approve you as a ${roles.join(" or ")}, then redeem the invitation.`,
  };
}

export const activation: Grant = {
  credential: "activation",
  scheme: "CAISICO-Activation",
  howToObtain:
    "Give the operator the SHA-256 of your client secret. The operator records your owner's approval and hands you a redemption token.",
};
