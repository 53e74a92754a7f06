import { and, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { SECOND_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { type CommandContext, command, type QueryContext, query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { lineOfKey } from "../../identity/authority/carry-over.ts";
import { findFeed, type OwnFeed } from "./find.ts";
import { pullFeeds } from "./pull.ts";
import { advance, queueRun } from "./runs.ts";
import { FEEDS_PATH, feedId, runId, runSchema } from "./schemas.ts";
import { type FeedRun, feedRuns, feeds } from "./tables.ts";

const FEED_RUN_NOT_HELD = problemKind("feed_run_not_held", 409, "The run is not held", {
  advice: "It has been applied, or a later run has taken its place. List the feed's runs.",
});

const WAIT_MS = 5 * SECOND_MS;

async function findRun(context: QueryContext, feed_id: string, id: string): Promise<[OwnFeed, FeedRun]> {
  const [feed, run] = await Promise.all([
    findFeed(context, feed_id),
    context.db
      .select()
      .from(feedRuns)
      .where(and(eq(feedRuns.id, id), eq(feedRuns.feed_id, feed_id)))
      .get(),
  ]);
  return [feed, found(run)];
}

/** A stopped feed goes on under the caller's key. A running one keeps its own, which may outlive the caller's. */
function resume({ db, caller }: CommandContext, { id, key_id }: OwnFeed): Write[] {
  return key_id
    ? []
    : [
        db
          .update(feeds)
          .set({ key_line: lineOfKey(caller.keyId) })
          .where(eq(feeds.id, id)),
      ];
}

const starting = {
  method: "POST",
  tag: "Feeds",
  access: participant("offers:write"),
  output: runSchema,
  statuses: [202],
  openWorld: true,
  reread: async (context: QueryContext, { id }: { id: string }, run_id: string) =>
    (await findRun(context, id, run_id))[1],
} as const;

export const runFeed = command({
  ...starting,
  id: "runFeed",
  path: `${FEEDS_PATH}/{id}/run`,
  summary: "Pull a feed now",
  description:
    "Answers with the run when it has ended, or after five seconds. If one is under way, that is the answer, and another follows it.",
  input: z.strictObject({ id: feedId }),
  example: { id: exampleId("feed") },
  perMinute: 30,
  async run(context, { id }) {
    const { db, now } = context;
    const [feed, underWay] = await Promise.all([
      findFeed(context, id),
      db
        .select()
        .from(feedRuns)
        .where(and(eq(feedRuns.feed_id, id), isNotNull(feedRuns.due_at)))
        .get(),
    ]);
    const { run, writes } = underWay
      ? { run: underWay, writes: [db.update(feeds).set({ next_run_at: now }).where(eq(feeds.id, id))] }
      : queueRun(db, feed, now);
    return {
      result: run,
      resource: run.id,
      writes: [...resume(context, feed), ...writes],
      job: pullFeeds(id),
      waitMs: WAIT_MS,
    };
  },
});

export const confirmFeedRun = command({
  ...starting,
  id: "confirmFeedRun",
  path: `${FEEDS_PATH}/{id}/runs/{run_id}/confirm`,
  summary: "Apply a run that was held",
  description:
    "A file that is empty, or would pause over 30% of the feed's offers, waits for this. It is applied as it was read.",
  input: z.strictObject({ id: feedId, run_id: runId }),
  example: { id: exampleId("feed"), run_id: exampleId("run") },
  problems: [FEED_RUN_NOT_HELD],
  async run(context, { id, run_id }) {
    const { db, now } = context;
    const [feed, run] = await findRun(context, id, run_id);
    if (run.status !== "held") throw new Problem(FEED_RUN_NOT_HELD, { run_status: run.status });
    const changes = { status: "applying" as const, due_at: now, report: { ...run.report, error: null } };
    return {
      result: { ...run, ...changes },
      resource: run_id,
      writes: [...resume(context, feed), ...advance({ db, run }, changes)],
      job: pullFeeds(id),
      waitMs: WAIT_MS,
    };
  },
});

export const listFeedRuns = query({
  id: "listFeedRuns",
  method: "GET",
  path: `${FEEDS_PATH}/{id}/runs`,
  tag: "Feeds",
  summary: "List a feed's runs",
  description: "The latest 20, newest first, each with its report.",
  access: participant("offers:read"),
  input: z.strictObject({ id: feedId, ...pageFields }),
  example: { id: exampleId("feed") },
  output: pageOf(runSchema),
  async run(context, { id, ...request }) {
    const listing = {
      select: context.db.select().from(feedRuns),
      seq: feedRuns.seq,
      where: eq(feedRuns.feed_id, id),
    };
    const [page] = await Promise.all([readPage(listing, request), findFeed(context, id)]);
    return page;
  },
});
