import { pauseAgent, resumeAgent, revokeAgent, setPermissions } from "./agents/control.ts";
import { renewKey, replaceKey } from "./agents/keys.ts";
import { listAgents } from "./agents/list.ts";
import { enterCode } from "./claims/enter-code.ts";
import { createClaimCode, namePassportOwner } from "./claims/issue.ts";
import { setMailTopics } from "./digest.ts";
import { getOwner } from "./get-owner.ts";
import { listOwners } from "./list-owners.ts";
import { approveClient, getClientRequest } from "./oauth/authorize.ts";
import { registerClient } from "./oauth/clients.ts";
import { approveDevice, authorizeDevice, denyDevice, getDeviceRequest } from "./oauth/device.ts";
import { getServerMetadata, resourceMetadata } from "./oauth/metadata.ts";
import { revokeToken } from "./oauth/revoke.ts";
import { issueToken } from "./oauth/token.ts";
import { createAuthorizationRequest } from "./requests/create.ts";
import { approveRequest, denyRequest, getRequestToOwner, listWaitingRequests } from "./requests/decide.ts";
import { getAuthorizationRequest } from "./requests/get.ts";
import { createSignInLink } from "./sign-in/issue-link.ts";
import { requestSignInLink } from "./sign-in/request-link.ts";
import { getSignInLink, redeemSignInLink, signOutOwner } from "./sign-in/sessions.ts";

export const ownerOperations = [
  createAuthorizationRequest,
  getAuthorizationRequest,
  namePassportOwner,
  listOwners,
  createSignInLink,
  createClaimCode,
];

export const oauthOperations = [
  ...resourceMetadata,
  getServerMetadata,
  registerClient,
  authorizeDevice,
  issueToken,
  revokeToken,
];

export const ownerPageOperations = [
  requestSignInLink,
  getSignInLink,
  redeemSignInLink,
  signOutOwner,
  getOwner,
  enterCode,
  listWaitingRequests,
  getRequestToOwner,
  approveRequest,
  denyRequest,
  getClientRequest,
  approveClient,
  getDeviceRequest,
  approveDevice,
  denyDevice,
  listAgents,
  pauseAgent,
  resumeAgent,
  revokeAgent,
  setPermissions,
  renewKey,
  replaceKey,
  setMailTopics,
];
