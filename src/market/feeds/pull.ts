import { and, eq, isNotNull, lte, notExists, sql } from "drizzle-orm";
import { after, before, currentInstant, DAY_MS, MINUTE_MS } from "../../core/clock.ts";
import { equalsIfGiven } from "../../core/database/sql.ts";
import type { Job } from "../../core/operation.ts";
import { keyLineCredential } from "../../identity/authority/carry-over.ts";
import { pullFeed } from "./apply-page.ts";
import { actingKey } from "./find.ts";
import { fail, queueRun } from "./runs.ts";
import { feedRuns, feeds } from "./tables.ts";

/** About 30,000 rows, in 400 of the 1,000 queries that D1 allows an invocation. */
const MAX_PASSES = 64;

/** Takes the next step of one feed, or of any. Each pass queues a run, reads a file or applies one page. */
export function pullFeeds(feedId?: string): Job {
  return {
    name: "pullFeeds",
    maxPasses: MAX_PASSES,
    async plan(context) {
      const { db } = context;
      const now = currentInstant();
      // Slow servers must not pile up one run of cron on another.
      if (now > after(context.now, MINUTE_MS)) return [];
      const isUnderWay = and(eq(feedRuns.feed_id, feeds.id), isNotNull(feedRuns.due_at));
      const isChosen = equalsIfGiven(feeds.id, feedId);
      const [due, next] = await Promise.all([
        db
          .select()
          .from(feeds)
          .where(
            and(
              isChosen,
              lte(feeds.next_run_at, now),
              notExists(db.select().from(feedRuns).where(isUnderWay)),
            ),
          )
          .orderBy(feeds.next_run_at)
          .limit(1)
          .get(),
        db
          .select({ run: feedRuns, feed: feeds, keyId: actingKey(now) })
          .from(feedRuns)
          .innerJoin(feeds, eq(feeds.id, feedRuns.feed_id))
          .where(and(isChosen, isNotNull(feedRuns.due_at), lte(feedRuns.due_at, now)))
          // So that neither a long run nor one whose step keeps failing holds up the others.
          .orderBy(sql`random()`)
          .limit(1)
          .get(),
      ]);
      if (due) return queueRun(db, due, now).writes;
      if (!next) return [];

      const { run, feed, keyId } = next;
      const pull = { db, now, feed, run };
      if (!keyId)
        return fail(
          pull,
          "authority_ended",
          "The seller is suspended, or the feed's key has ended. Run it with a live key.",
        );
      if (String(run.due_at) < before(now, DAY_MS))
        return fail(pull, "interrupted", "The run stood still for a day.");
      if (run.status === "applying")
        return {
          command: pullFeed,
          credential: keyLineCredential(feed.seller_id, feed.key_line),
          input: { run_id: run.id },
        };
      // The importer is large, and only this step needs it.
      return (await import("./read-file.ts")).readFile(context, pull);
    },
  };
}
