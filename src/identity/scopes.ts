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
  "offers:takedown": "Take an offer down",
  "audit:read": "Read the audit log",
} as const;

export type OperatorPermission = keyof typeof OPERATOR_PERMISSIONS;

export const EVERY_PERMISSION = Object.keys(OPERATOR_PERMISSIONS) as OperatorPermission[];

export const PARTICIPANT_SCOPES = ["offers:read", "offers:write", "contact_requests:read"] as const;

export type ParticipantScope = (typeof PARTICIPANT_SCOPES)[number];

export const ROLES = ["seller"] as const;

export type Role = (typeof ROLES)[number];

/** What activation grants. */
export const PROFILES: Record<Role, { name: string; scopes: ParticipantScope[] }> = {
  seller: {
    name: "seller_pilot_v1",
    scopes: ["offers:read", "offers:write", "contact_requests:read"],
  },
};
