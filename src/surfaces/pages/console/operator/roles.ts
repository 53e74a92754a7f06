import type { OperatorPermission } from "../../../../identity/scopes.ts";
import { EVERY_PERMISSION } from "../../../../identity/scopes.ts";

/** Starting points for a colleague's permissions. Each has the reads that lead to its forms. */
export const READY_ROLES: Readonly<Record<string, readonly OperatorPermission[]>> = {
  custom: [],
  support: [
    "participants:read",
    "invitations:read",
    "invitations:write",
    "invitations:approve",
    "keys:read",
    "delegations:read",
    "delegations:write",
    "mandates:write",
    "outbox:read",
    "outbox:retry",
  ],
  moderator: [
    "participants:read",
    "participants:suspend",
    "offers:takedown",
    "investigations:read",
    "investigations:write",
    "evidence:write",
    "findings:write",
  ],
  finance: [
    "participants:read",
    "credits:grant:promotional",
    "credits:reverse",
    "pricing:read",
    "pricing:write",
    "ledger:read",
    "exchange:read",
    "exchange:settle",
  ],
  auditor: EVERY_PERMISSION.filter((permission) => permission.endsWith(":read")),
  administrator: EVERY_PERMISSION,
};
