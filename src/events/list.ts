import { and, eq, gt, inArray, or, sql } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { pageFields } from "../core/paging.ts";
import { participant } from "../identity/grants.ts";
import { events } from "./tables.ts";
import { EVENT_SCOPES, EVENT_TYPES } from "./types.ts";

/** The cursor keeps a position for each, so events that a key could not see are still there once it can. Append only. */
const STREAM_SCOPES = [null, "offers:read", "contact_requests:read", "conversations:read", "credits:read"];

const event = z
  .object({
    sequence: z.int().meta({ description: "Rises, with gaps" }),
    type: z.enum(EVENT_TYPES),
    data: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
    created_at: instant,
  })
  .meta({ id: "Event" });

export const listEvents = query({
  id: "listEvents",
  method: "GET",
  path: "/api/v1/my/events",
  tag: "Identity",
  summary: "Read my event feed",
  description:
    "Everything that concerns you and that your scopes may see, oldest first. Pass each `next_cursor` as `after`, and you miss nothing.",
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
    const streams = STREAM_SCOPES.map((scope, index) => ({
      types: EVENT_TYPES.filter((type) => EVENT_SCOPES[type] === scope),
      isVisible: scope === null || caller.scopes.includes(scope),
      position: given[index] ?? Number(given[0]),
    }));
    const visible = streams.filter(({ isVisible }) => isVisible);
    const items = await db
      .select({ sequence: events.seq, type: events.type, data: events.data, created_at: events.created_at })
      .from(events)
      .where(
        and(
          eq(events.participant_id, caller.principalId),
          gt(events.seq, Math.min(...visible.map(({ position }) => position))),
          or(
            ...visible.map(({ types, position }) =>
              and(inArray(events.type, types), sql`+${events.seq} > ${position}`),
            ),
          ),
        ),
      )
      .orderBy(events.seq)
      .limit(limit);
    const last = items.at(-1)?.sequence ?? 0;
    const positions = streams.map(({ isVisible, position }) =>
      isVisible ? Math.max(position, last) : position,
    );
    return { items, next_cursor: new Set(positions).size === 1 ? String(positions[0]) : positions.join(".") };
  },
});
