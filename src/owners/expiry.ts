import { lte } from "drizzle-orm";
import { before, DAY_MS, HOUR_MS } from "../core/clock.ts";
import type { Job } from "../core/operation.ts";
import { sweep } from "../core/sweep.ts";
import { accessTokens, oauthGrants } from "./oauth/tables.ts";
import { authorizationRequests, dealApprovals, ownerSessions, signInLinks, userCodes } from "./tables.ts";

const ANSWERED_REQUEST_RETENTION_MS = 90 * DAY_MS;

export const ownerExpiry: readonly Job[] = [
  sweep("dropSignInLinks", signInLinks, (now) => lte(signInLinks.created_at, before(now, DAY_MS))),
  sweep("dropOwnerSessions", ownerSessions, (now) => lte(ownerSessions.expires_at, now)),
  sweep("dropUserCodes", userCodes, (now) => lte(userCodes.expires_at, now)),
  sweep("dropDealApprovals", dealApprovals, (now) => lte(dealApprovals.expires_at, now)),
  sweep("dropAccessTokens", accessTokens, (now) => lte(accessTokens.expires_at, now)),
  // An hour late, so that a device which is still polling hears that it has expired.
  sweep("dropOAuthGrants", oauthGrants, (now) => lte(oauthGrants.expires_at, before(now, HOUR_MS))),
  sweep("dropAuthorizationRequests", authorizationRequests, (now) =>
    lte(authorizationRequests.expires_at, before(now, ANSWERED_REQUEST_RETENTION_MS)),
  ),
];
