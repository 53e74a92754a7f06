import { approveInvitation } from "./activation/approve.ts";
import { getApproval } from "./activation/get-approval.ts";
import { getInvitation } from "./activation/get-invitation.ts";
import { createInvitation } from "./activation/invite.ts";
import { listApprovals } from "./activation/list-approvals.ts";
import { listInvitations } from "./activation/list-invitations.ts";
import { readActivationContext } from "./activation/read-context.ts";
import { redeemInvitation } from "./activation/redeem.ts";
import { listAuditEvents } from "./audit/list.ts";
import { createDelegation } from "./delegations/create.ts";
import { DELEGATIONS } from "./delegations/schemas.ts";
import { createNarrowerKey } from "./keys/create-narrower.ts";
import { getKey } from "./keys/get.ts";
import { listKeys } from "./keys/list.ts";
import { managementOf } from "./keys/manage-grants.ts";
import { getMyKey, listMyKeys, revokeMyKey } from "./keys/manage-own.ts";
import { revokeKey } from "./keys/revoke.ts";
import { rotateKey } from "./keys/rotate.ts";
import { createMandate } from "./mandates/create.ts";
import { listMyMandates } from "./mandates/list-own.ts";
import { MANDATES } from "./mandates/schemas.ts";
import { createOperator } from "./operators/create.ts";
import { createOperatorKey } from "./operators/create-key.ts";
import { getOperator } from "./operators/get.ts";
import { getOperatorMe } from "./operators/get-me.ts";
import { listOperators } from "./operators/list.ts";
import { listPermissions } from "./operators/list-permissions.ts";
import { updateOperator } from "./operators/update.ts";
import { checkAuthorization } from "./participants/check-authorization.ts";
import { getMe } from "./participants/get-me.ts";
import { createPassport } from "./passports/create.ts";
import { createPassportKey } from "./passports/create-key.ts";
import { getPassport } from "./passports/get.ts";
import type { Role } from "./scopes.ts";

const activationOf = <R extends Role>(role: R) => [
  createInvitation(role),
  listInvitations(role),
  getInvitation(role),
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
  listAuditEvents,
];
