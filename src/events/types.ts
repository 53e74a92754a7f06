import type { ParticipantScope } from "../identity/scopes.ts";

/**
 * Each kind of event, under the scope that a key needs to see it. Events hold ids and amounts, never anyone's words.
 * A cursor keeps a position in each stream, so that what a key could not see is still there once it can: add streams only at the end.
 */
export const STREAMS = [
  {
    scope: null,
    types: [
      "key.expiring",
      "authorization_request.approved",
      "authorization_request.denied",
      "credit_request.approved",
      "credit_request.declined",
    ],
  },
  {
    scope: "offers:read",
    types: [
      "offer.expiring",
      "offer.expired",
      "offer.taken_down",
      "offer.restored",
      "feed.failed",
      "feed.held",
      "feed.rows_rejected",
      "want.matched",
    ],
  },
  {
    scope: "contact_requests:read",
    types: ["contact_request.received", "contact_request.declined", "contact_request.withdrawn"],
  },
  {
    scope: "conversations:read",
    types: [
      "conversation.opened",
      "conversation.closed",
      "conversation.offer_unavailable",
      "message.received",
      "investigation.opened",
    ],
  },
  { scope: "credits:read", types: ["credits.granted", "credits.reversed", "credits.spent"] },
] as const satisfies readonly { scope: ParticipantScope | null; types: readonly string[] }[];

export type EventType = (typeof STREAMS)[number]["types"][number];

export const EVENT_TYPES: EventType[] = STREAMS.flatMap(({ types }) => [...types]);
