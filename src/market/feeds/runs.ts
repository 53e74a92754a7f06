import { and, desc, eq, isNull, notInArray, sql } from "drizzle-orm";
import { after, HOUR_MS, type Instant } from "../../core/clock.ts";
import { guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { newId } from "../../core/ids.ts";
import { emit } from "../../events/emit.ts";
import { EMPTY_REPORT, type Report } from "./schemas.ts";
import { type Feed, type FeedRun, feedPages, feedRuns, feeds } from "./tables.ts";

// How a run goes from one status to the next.

const RUNS_KEPT = 20;

/** What a step is taken on. */
export interface Pull {
  readonly db: Planner;
  readonly now: Instant;
  readonly feed: Feed;
  readonly run: FeedRun;
}

export function dropPages(db: Planner, feedId: string): Write {
  return db.delete(feedPages).where(eq(feedPages.feed_id, feedId));
}

export function supersedeRuns(db: Planner, feedId: string, now: Instant, onlyHeld = false): Write[] {
  const which = and(
    eq(feedRuns.feed_id, feedId),
    onlyHeld ? eq(feedRuns.status, "held") : isNull(feedRuns.finished_at),
  );
  const ended = {
    status: "superseded" as const,
    due_at: null,
    finished_at: now,
    step: sql`${feedRuns.step} + 1`,
  };
  return [db.update(feedRuns).set(ended).where(which), dropPages(db, feedId)];
}

/** A unique index refuses it while another is under way. */
export function queueRun(db: Planner, feed: Feed, now: Instant): { run: FeedRun; writes: Write[] } {
  const run: FeedRun = {
    id: newId("run"),
    feed_id: feed.id,
    status: "queued",
    due_at: now,
    step: 0,
    attempts: 0,
    validators: null,
    report: EMPTY_REPORT,
    created_at: now,
    finished_at: null,
  };
  const isOwn = eq(feedRuns.feed_id, feed.id);
  const latest = db
    .select({ id: feedRuns.id })
    .from(feedRuns)
    .where(isOwn)
    .orderBy(desc(feedRuns.seq))
    .limit(RUNS_KEPT);
  const writes = [
    db
      .update(feeds)
      .set({ next_run_at: after(now, feed.every_hours * HOUR_MS) })
      .where(and(eq(feeds.id, feed.id), eq(feeds.version, feed.version))),
    guardOneChanged(),
    ...supersedeRuns(db, feed.id, now, true),
    db.insert(feedRuns).values(run),
    db.delete(feedRuns).where(and(isOwn, notInArray(feedRuns.id, latest))),
  ];
  return { run, writes };
}

/** Aborts the batch if anyone else has taken this step. */
export function advance({ db, run }: Pick<Pull, "db" | "run">, changes: Partial<FeedRun>): Write[] {
  return [
    db
      .update(feedRuns)
      .set({ ...changes, step: run.step + 1 })
      .where(and(eq(feedRuns.id, run.id), eq(feedRuns.step, run.step))),
    guardOneChanged(),
  ];
}

export function tell(
  { now, feed, run }: Pull,
  type: "feed.failed" | "feed.held" | "feed.rows_rejected",
  data: Record<string, string | number>,
): Write {
  return emit(now, { type, to: feed.seller_id, data: { feed_id: feed.id, run_id: run.id, ...data } });
}

export function finish(pull: Pull, status: FeedRun["status"], report: Report): Write[] {
  return [
    ...advance(pull, { status, report, due_at: null, finished_at: pull.now }),
    dropPages(pull.db, pull.feed.id),
  ];
}

export function fail(pull: Pull, code: string, message: string): Write[] {
  return [
    ...finish(pull, "failed", { ...pull.run.report, error: { code, message } }),
    tell(pull, "feed.failed", { code }),
  ];
}
