/** A release that adds a permission also gives it, in a migration, to administrators and their full keys. */
export const OPERATOR_PERMISSIONS = {
  "operators:read": "List operators and permissions",
  "operators:write": "Create, change and disable operators, and issue their keys",
  "keys:read": "List keys, without their secrets",
  "keys:revoke": "Revoke any key",
  "invitations:read": "List invitations and approvals",
  "invitations:write": "Invite sellers and buyers",
  "invitations:approve": "Record an owner's approval, which lets an agent obtain a key",
  "participants:read": "List participants",
  "participants:suspend": "Suspend and reinstate participants",
  "owners:write": "Issue an owner's sign-in link, and the code that claims a participant",
  "owners:export": "Export all that an owner or a participant has stored",
  "owners:erase": "Erase an owner or a participant",
  "offers:takedown": "Take an offer down, or restore it",
  "categories:write": "Define categories and their attributes",
  "currency_rates:write": "Set the rates at which prices are compared",
  "delegations:read": "List delegations and mandates",
  "delegations:write": "Record and revoke an owner's delegation of scopes to a key",
  "mandates:write": "Record and revoke an owner's spending mandate, and set their limit on deals",
  "credits:grant:promotional": "Grant promotional credits, and read grants",
  "credits:reverse": "Reverse a grant",
  "pricing:read": "Read the pricing policies",
  "pricing:write": "Set the price of opening a conversation",
  "ledger:read": "Check the ledger",
  "investigations:read":
    "Read reports with their conversations, outcomes, investigations, evidence and findings",
  "investigations:write": "Open and close investigations, and close reports",
  "evidence:write": "Add evidence to an investigation",
  "findings:write": "Record, finalize, supersede and withdraw findings",
  "exchange:read": "List exchange apps, and read their statements and settlements",
  "exchange:write": "Create and change exchange apps, replace console keys and vouch for domains",
  "exchange:settle": "Record and reverse collections and payouts",
  "outbox:read": "List outgoing e-mail and webhooks",
  "outbox:retry": "Try a failed e-mail or webhook again",
  "audit:read": "Read the audit log",
} as const;

export type OperatorPermission = keyof typeof OPERATOR_PERMISSIONS;

export const EVERY_PERMISSION = Object.keys(OPERATOR_PERMISSIONS) as OperatorPermission[];

/** What an owner can add to a key, beyond its profile. */
export const DELEGABLE_SCOPES = [
  "conversations:open",
  "conversations:read",
  "messages:write",
  "credits:read",
  "evidence:write",
  "deals:write",
] as const;

export type DelegableScope = (typeof DELEGABLE_SCOPES)[number];

export const PARTICIPANT_SCOPES = [
  "offers:read",
  "offers:write",
  "contact_requests:read",
  "contact_requests:write",
  ...DELEGABLE_SCOPES,
] as const;

export type ParticipantScope = (typeof PARTICIPANT_SCOPES)[number];

export const ROLES = ["seller", "buyer"] as const;

export type Role = (typeof ROLES)[number];

/** What activation grants. */
export const PROFILES: Record<Role, { name: string; scopes: ParticipantScope[] }> = {
  seller: { name: "seller_pilot_v1", scopes: ["offers:read", "offers:write", "contact_requests:read"] },
  buyer: {
    name: "buyer_v1",
    scopes: [
      "offers:read",
      "contact_requests:write",
      "contact_requests:read",
      "conversations:read",
      "messages:write",
      "evidence:write",
    ],
  },
};
