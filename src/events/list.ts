import { and, eq, gt, inArray } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { pageFields } from "../core/paging.ts";
import { participant } from "../identity/grants.ts";
import { events } from "./tables.ts";
import { EVENT_SCOPES, EVENT_TYPES } from "./types.ts";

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
      .regex(/^\d{1,15}$/, "Must be a next_cursor of this feed")
      .default("0"),
    limit: pageFields.limit,
  }),
  example: {},
  output: z.object({ items: z.array(event), next_cursor: z.string().meta({ description: "Always set" }) }),
  async run({ db, caller }, { after, limit }) {
    const visible = EVENT_TYPES.filter((type) => {
      const scope = EVENT_SCOPES[type];
      return scope === null || caller.scopes.includes(scope);
    });
    const items = await db
      .select({ sequence: events.seq, type: events.type, data: events.data, created_at: events.created_at })
      .from(events)
      .where(
        and(
          eq(events.participant_id, caller.principalId),
          gt(events.seq, Number(after)),
          inArray(events.type, visible),
        ),
      )
      .orderBy(events.seq)
      .limit(limit);
    return { items, next_cursor: String(items.at(-1)?.sequence ?? after) };
  },
});
