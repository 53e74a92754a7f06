import { z } from "zod";
import { instant } from "../core/fields.ts";
import type { ParticipantScope } from "../identity/scopes.ts";

const text = z.string();
const side = z.enum(["buyer", "seller"]);

const expiry = { public_id: text, sku: text.nullable(), expires_at: text };
const feedRun = { feed_id: text, run_id: text };
const request = { contact_request_id: text, public_id: text };
const grant = { grant_id: text, amount: z.int() };
const proposal = { conversation_id: text, proposal_id: text };
const deal = { conversation_id: text, deal_id: text, public_id: text };
const by = side.nullable().meta({ description: "Which side did it. Null if neither did." });

/**
 * Each kind of event and its data, under the scope that a key needs to see it. Events hold ids and amounts, never anyone's words.
 * A cursor keeps a position in each stream, so that what a key could not see is still there once it can: add streams only at the end.
 */
export const STREAMS = [
  {
    scope: null,
    events: {
      "key.expiring": { key_id: text, expires_at: text, self_renew_until: text.nullable() },
      "authorization_request.approved": { authorization_request_id: text },
      "authorization_request.denied": { authorization_request_id: text },
      "credit_request.approved": { credit_request_id: text },
      "credit_request.declined": { credit_request_id: text },
    },
  },
  {
    scope: "offers:read",
    events: {
      "offer.expiring": expiry,
      "offer.expired": expiry,
      "offer.taken_down": { public_id: text },
      "offer.restored": { public_id: text },
      "feed.failed": { ...feedRun, code: text },
      "feed.held": { ...feedRun, code: text },
      "feed.rows_rejected": { ...feedRun, count: z.int() },
      "want.matched": { want_id: text, public_id: text, count: z.int().optional() },
    },
  },
  {
    scope: "contact_requests:read",
    events: {
      "contact_request.received": { ...request, notification_id: text },
      "contact_request.declined": { ...request, reason: text.nullable() },
      "contact_request.withdrawn": request,
    },
  },
  {
    scope: "conversations:read",
    events: {
      "conversation.opened": { conversation_id: text, ...request },
      "conversation.closed": { conversation_id: text, closed_by: side },
      "conversation.offer_unavailable": { conversation_id: text, public_id: text, offer_status: text },
      "message.received": { conversation_id: text, message_id: text, sequence: z.int() },
      "investigation.opened": { conversation_id: text, investigation_id: text },
      "proposal.made": { ...proposal, by, amount: text, currency: text },
      "proposal.declined": { ...proposal, by },
      "proposal.withdrawn": { ...proposal, by },
      "proposal.expired": { ...proposal, by },
      "proposal.ended": { ...proposal, by },
      "deal.held": { ...deal, by, proposal_id: text, hold_until: text },
      "deal.completed": { ...deal, by },
      "deal.confirmed": { ...deal, by },
      "deal.cancelled": { ...deal, by },
      "deal.lapsed": { ...deal, by },
    },
  },
  {
    scope: "credits:read",
    events: {
      "credits.granted": grant,
      "credits.reversed": grant,
      "credits.spent": { conversation_id: text, amount: z.int() },
    },
  },
] as const satisfies readonly { scope: ParticipantScope | null; events: Record<string, z.ZodRawShape> }[];

/** Stands in the place of the last event that a cursor can no longer be given. */
export const PRUNED = "events.pruned";

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Shapes = Merged<(typeof STREAMS)[number]["events"]>;

export type EventType = keyof Shapes;

export type EventData<Type extends EventType> = Type extends unknown
  ? z.infer<z.ZodObject<Shapes[Type]>>
  : never;

type Envelope = { sequence: number; created_at: string };

export type FeedEvent = Envelope &
  (
    | { [Type in EventType]: { type: Type; data: EventData<Type> } }[EventType]
    | { type: typeof PRUNED; data: { scope: string | null } }
  );

const SHAPES = STREAMS.flatMap(({ events }) => Object.entries<z.ZodRawShape>(events));

export const EVENT_TYPES = SHAPES.map(([type]) => type as EventType);

const variants = [...SHAPES, [PRUNED, { scope: text.nullable() }] as const].map(([type, data]) =>
  z.object({
    sequence: z.int().meta({ description: "Rises, with gaps" }),
    type: z.literal(type),
    data: z.object(data),
    created_at: instant,
  }),
);

export const feedEvent = z
  .discriminatedUnion("type", variants as [(typeof variants)[number]])
  .meta({ id: "Event" }) as unknown as z.ZodType<FeedEvent, FeedEvent>;
