import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command, query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf } from "../../core/paging.ts";
import { participant } from "../../identity/access.ts";
import { lineOfKey } from "../../identity/authority/carry-over.ts";
import { feedView, findFeed, readFeeds } from "./find.ts";
import { readOptionsOf } from "./options.ts";
import { dropPages, supersedeRuns } from "./runs.ts";
import { everyHours, FEEDS_PATH, feedId, feedOptions, feedSchema, feedUrl } from "./schemas.ts";
import { feedRuns, feeds } from "./tables.ts";
import { sealUrl } from "./url.ts";

const one = {
  tag: "Feeds",
  path: `${FEEDS_PATH}/{id}`,
  input: z.strictObject({ id: feedId }),
  example: { id: exampleId("feed") },
  output: feedSchema,
};

export const listFeeds = query({
  id: "listFeeds",
  method: "GET",
  path: FEEDS_PATH,
  tag: "Feeds",
  summary: "List my feeds",
  description: "Newest first.",
  access: participant("offers:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(feedSchema),
  run: async (context, input) => mapPage(await readFeeds(context, input), feedView),
});

export const getFeed = query({
  ...one,
  id: "getFeed",
  method: "GET",
  summary: "Read a feed",
  description: "Its runs tell how each pull went.",
  access: participant("offers:read"),
  versioned: true,
  run: async (context, { id }) => feedView(await findFeed(context, id)),
});

export const updateFeed = command({
  ...one,
  id: "updateFeed",
  method: "PATCH",
  summary: "Change a feed",
  description:
    "Ends a run that is under way or held, and reads the file anew within a minute, on this key's authority.",
  access: participant("offers:write"),
  input: one.input.extend({
    url: feedUrl.optional(),
    every_hours: everyHours.optional(),
    ...feedOptions.shape,
  }),
  example: { ...one.example, every_hours: 24 },
  versioned: true,
  openWorld: true,
  async run(context, { id, url, every_hours, ...given }) {
    const { db, now, config, caller } = context;
    const feed = await findFeed(context, id);
    context.checkVersion(feed.version);
    const changes = {
      ...(url && (await sealUrl(url, config))),
      every_hours: every_hours ?? feed.every_hours,
      options: { ...feed.options, ...given },
      validators: null,
      next_run_at: now,
      version: feed.version + 1,
    };
    await readOptionsOf(changes.options);
    return {
      result: feedView({ ...feed, ...changes, key_id: caller.keyId }),
      resource: id,
      writes: [
        db
          .update(feeds)
          .set({ ...changes, key_line: lineOfKey(caller.keyId) })
          .where(and(eq(feeds.id, id), eq(feeds.version, feed.version))),
        guardOneChanged(),
        ...supersedeRuns(db, id, now),
      ],
    };
  },
});

export const deleteFeed = command({
  ...one,
  id: "deleteFeed",
  method: "DELETE",
  summary: "Delete a feed",
  description: "Its offers stay as they are, until they expire or another feed lists their SKUs.",
  access: participant("offers:write"),
  async run(context, { id }) {
    const { db } = context;
    return {
      result: feedView(await findFeed(context, id)),
      resource: id,
      writes: [
        dropPages(db, id),
        db.delete(feedRuns).where(eq(feedRuns.feed_id, id)),
        db.delete(feeds).where(eq(feeds.id, id)),
      ],
    };
  },
});
