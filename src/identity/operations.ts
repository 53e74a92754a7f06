import { approveInvitation } from "./activation/approve.ts";
import { cancelInvitation } from "./activation/cancel.ts";
import { getApproval } from "./activation/get-approval.ts";
import { getInvitation } from "./activation/get-invitation.ts";
import { createInvitation } from "./activation/invite.ts";
import { listApprovals } from "./activation/list-approvals.ts";
import { listInvitations } from "./activation/list-invitations.ts";
import { readActivationContext } from "./activation/read-context.ts";
import { redeemInvitation } from "./activation/redeem.ts";
import { createDelegation } from "./authority/create-delegation.ts";
import { createMandate } from "./authority/create-mandate.ts";
import { listMyMandates } from "./authority/list-own-mandates.ts";
import { managementOf } from "./authority/manage.ts";
import { rotateKey } from "./authority/rotate-key.ts";
import { DELEGATIONS, MANDATES } from "./authority/schemas.ts";
import { createNarrowerKey } from "./keys/create-narrower.ts";
import { getKey } from "./keys/get.ts";
import { getMe } from "./keys/get-me.ts";
import { listKeys } from "./keys/list.ts";
import { getMyKey, listMyKeys, revokeMyKey } from "./keys/manage-own.ts";
import { createOperator } from "./operators/create.ts";
import { createOperatorKey } from "./operators/create-key.ts";
import { getOperator } from "./operators/get.ts";
import { getOperatorMe } from "./operators/get-me.ts";
import { listOperators } from "./operators/list.ts";
import { listPermissions } from "./operators/list-permissions.ts";
import { revokeKey } from "./operators/revoke-key.ts";
import { updateOperator } from "./operators/update.ts";
import { checkAuthorization } from "./participants/check-authorization.ts";
import { createPassport } from "./passports/create.ts";
import { createPassportKey } from "./passports/create-key.ts";
import { getPassport } from "./passports/get.ts";
import type { Role } from "./scopes.ts";

const activationOf = <R extends Role>(role: R) => [
  createInvitation(role),
  listInvitations(role),
  getInvitation(role),
  cancelInvitation(role),
  approveInvitation(role),
  listApprovals(role),
  getApproval(role),
  readActivationContext(role),
  redeemInvitation(role),
];

export const identityOperations = [
  getMe,
  checkAuthorization,
  rotateKey,
  createNarrowerKey,
  listMyKeys,
  getMyKey,
  revokeMyKey,
  createPassport,
  getPassport,
  createPassportKey,
  ...activationOf("seller"),
  ...activationOf("buyer"),
  createDelegation,
  ...managementOf(DELEGATIONS),
  createMandate,
  ...managementOf(MANDATES),
  listMyMandates,
  getOperatorMe,
  listPermissions,
  createOperator,
  listOperators,
  getOperator,
  updateOperator,
  createOperatorKey,
  listKeys,
  getKey,
  revokeKey,
];
