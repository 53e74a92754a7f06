import { and, eq, gt, inArray } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { pageFields } from "../core/paging.ts";
import { participant } from "../identity/access.ts";
import { events, prunedEvents } from "./tables.ts";
import { EVENT_TYPES, STREAMS } from "./types.ts";

/** Stands in the place of the last event that a cursor can no longer be given. */
const PRUNED = "events.pruned";

const event = z
  .object({
    sequence: z.int().meta({ description: "Rises, with gaps" }),
    type: z.enum([...EVENT_TYPES, PRUNED]),
    data: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
    created_at: instant,
  })
  .meta({ id: "Event" });

type Event = z.infer<typeof event>;

export const listEvents = query({
  id: "listEvents",
  method: "GET",
  path: "/api/v1/my/events",
  tag: "Identity",
  summary: "Read my event feed",
  description:
    "Everything that concerns you and that your scopes may see, oldest first. Pass each `next_cursor` as `after`, and you miss nothing. Events are kept for 90 days: a cursor from before some that are gone gets `events.pruned` in their place.",
  access: participant(),
  input: z.strictObject({
    after: z
      .string()
      .regex(/^\d{1,15}(\.\d{1,15}){0,15}$/, "Must be a next_cursor of this feed")
      .default("0"),
    limit: pageFields.limit,
  }),
  example: {},
  output: z.object({ items: z.array(event), next_cursor: z.string().meta({ description: "Always set" }) }),
  async run({ db, caller }, { after, limit }) {
    const given = after.split(".").map(Number);
    const streams = STREAMS.map(({ scope, types }, index) => ({
      scope,
      types,
      isVisible: scope === null || caller.scopes.includes(scope),
      position: given[index] ?? Number(given[0]),
    }));
    // Each stream is sought by itself, so that no poll reads past events that it may not see.
    const reads = streams
      .filter(({ isVisible }) => isVisible)
      .map(({ types, position }) =>
        db
          .select({
            sequence: events.seq,
            type: events.type,
            data: events.data,
            created_at: events.created_at,
          })
          .from(events)
          .where(
            and(
              eq(events.participant_id, caller.principalId),
              inArray(events.type, types),
              gt(events.seq, position),
            ),
          )
          .orderBy(events.seq)
          .limit(limit),
      );
    const [pruned, ...kept] = await Promise.all([
      db.select().from(prunedEvents).where(eq(prunedEvents.participant_id, caller.principalId)),
      ...reads,
    ]);
    const gaps = pruned.flatMap(({ stream: index, seq, created_at }): Event[] => {
      const stream = streams[index];
      if (!stream?.isVisible || seq <= stream.position) return [];
      return [{ sequence: seq, type: PRUNED, data: { scope: stream.scope }, created_at }];
    });
    const items = [...gaps, ...kept.flat()]
      .sort((left, right) => left.sequence - right.sequence)
      .slice(0, limit);
    const last = items.at(-1)?.sequence ?? 0;
    const positions = streams.map(({ isVisible, position }) =>
      isVisible ? Math.max(position, last) : position,
    );
    return { items, next_cursor: new Set(positions).size === 1 ? String(positions[0]) : positions.join(".") };
  },
});
