import { sql } from "drizzle-orm";
import { z } from "zod";
import { SECOND_MS, wait } from "../core/clock.ts";
import type { QueryContext } from "../core/operation.ts";
import { query } from "../core/operation.ts";
import { pageFields } from "../core/paging.ts";
import { participant } from "../identity/access.ts";
import { readFeed, readLatest } from "./feed.ts";
import { feedEvent, STREAMS } from "./types.ts";

const MAX_WAIT_SECONDS = 25;

/** The key may have been revoked or narrowed during the wait. */
async function stillHolds({ db, caller }: QueryContext): Promise<boolean> {
  const needed = STREAMS.flatMap(({ scope }) => (scope && caller.scopes.includes(scope) ? scope : []));
  const checks = await Promise.all(
    [undefined, ...needed].map((scope) =>
      db.all<{ holds: number }>(sql`select ${caller.stillHolds(scope)} as holds`),
    ),
  );
  return checks.every(([row]) => row?.holds);
}

export const listEvents = query({
  id: "listEvents",
  method: "GET",
  path: "/api/v1/my/events",
  tag: "Events",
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
    wait: z
      .int()
      .min(0)
      .max(MAX_WAIT_SECONDS)
      .default(0)
      .meta({ description: "Seconds to wait for an event, if there is none yet" }),
  }),
  example: {},
  output: z.object({
    items: z.array(feedEvent),
    next_cursor: z.string().meta({ description: "Always set" }),
  }),
  admission: { lowerRate: (input) => (input.wait > 0 ? 120 : undefined) },
  async run(context, { after, limit, wait: seconds }) {
    const { db, caller } = context;
    let page = await readFeed(db, caller, after, limit);
    // No Worker can signal another, so it looks each second, at the cost of one row.
    for (let waited = 0; waited < seconds && page.items.length === 0; waited += 1) {
      await wait(SECOND_MS);
      if ((await readLatest(db, caller.principalId)) === page.latest) continue;
      const [next, mayRead] = await Promise.all([readFeed(db, caller, after, limit), stillHolds(context)]);
      if (!mayRead) break;
      page = next;
    }
    return page;
  },
});
