import type { ParticipantScope } from "../identity/scopes.ts";

/** Each kind of event, and the scope that a key needs to see it. Events hold ids and amounts, never anyone's words. */
export const EVENT_SCOPES = {
  "contact_request.received": "contact_requests:read",
  "contact_request.declined": "contact_requests:read",
  "contact_request.withdrawn": "contact_requests:read",
  "conversation.opened": "conversations:read",
  "conversation.closed": "conversations:read",
  "conversation.offer_unavailable": "conversations:read",
  "message.received": "conversations:read",
  "investigation.opened": "conversations:read",
  "credits.granted": "credits:read",
  "credits.reversed": "credits:read",
  "credits.spent": "credits:read",
  "offer.expiring": "offers:read",
  "offer.expired": "offers:read",
  "offer.taken_down": "offers:read",
  "offer.restored": "offers:read",
  "feed.failed": "offers:read",
  "feed.held": "offers:read",
  "feed.rows_rejected": "offers:read",
  "want.matched": "offers:read",
  "key.expiring": null,
} as const satisfies Record<string, ParticipantScope | null>;

export type EventType = keyof typeof EVENT_SCOPES;

export const EVENT_TYPES = Object.keys(EVENT_SCOPES) as EventType[];

/** A cursor keeps a position for each, so events that a key could not see are still there once it can. Append only. */
export const STREAMS = [
  null,
  "offers:read",
  "contact_requests:read",
  "conversations:read",
  "credits:read",
].map((scope) => ({
  scope,
  types: EVENT_TYPES.filter((type) => EVENT_SCOPES[type] === scope),
}));
